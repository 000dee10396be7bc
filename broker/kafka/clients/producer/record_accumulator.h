#pragma once

#include "broker/core/partition_lookup.h"
#include "broker/kafka/clients/common/client_config.h"
#include "broker/kafka/clients/common/client_context.h"

#include <list>
#include <map>
#include <optional>

namespace lab {

/// A batch from its first record until it is acknowledged or has failed. Kafka: ProducerBatch.
struct ProducerBatch {
    /// Records are added here until the batch is first sent, and it then moves to `sealed`.
    RecordBatch open;
    SharedBatch sealed;
    /// The size of its buffer: batch.size, or more for a larger record.
    std::int64_t capacity = 0;
    Instant createdAt;
    Instant retryAt;
    std::int64_t failedAttempts = 0;
    std::optional<CorrelationId> inFlight;
    /// The batch has been given new sequence numbers since it was last sent, so an answer refers to the old
    /// numbers.
    bool isRenumbered = false;
    /// It is a part of a batch that was too large. As in Java, its buffer does not come from buffer.memory.
    bool isSplit = false;

    const RecordBatch& contents() const { return sealed ? *sealed : open; }
    bool isFull() const { return sealed || open.sizeInBytes() >= capacity; }
    bool hasRoomFor(const Record& record) const {
        return !sealed && open.sizeInBytes() + open.sizeOf(record) <= capacity;
    }
};

/// Gathers a producer's records into batches, and keeps each partition's batches in order.
/// Kafka: RecordAccumulator and BufferPool.
class RecordAccumulator {
public:
    /// The batches of one partition, oldest first.
    using Queue = std::list<ProducerBatch>;

    /// Java cannot send at all if batch.size is above buffer.memory. Saved scenarios may have that, and still
    /// run.
    explicit RecordAccumulator(const ProducerConfig& config)
        : batchSize_(std::min(config.batchSize, config.bufferMemory)),
          bufferMemory_(config.bufferMemory),
          linger_(config.linger) {}

    /// Returns by how many bytes the partition's batches have grown. Empty if the record needs a new batch
    /// and there is no memory for one.
    std::optional<std::int64_t> append(TopicPartition partition, const Record& record);
    /// Tells that send() has given up waiting for memory.
    void stopWaiting() { isExhausted_ = false; }

    /// The queue's oldest batch that is not in flight. Null if there is none, or if it waits to be retried.
    static ProducerBatch* nextToSend(ClientContext& context, Queue& queue);
    /// Whether that batch need not wait for more records, so that a request to its leader is due.
    bool isReady(ClientContext& context, const Queue& queue, const ProducerBatch& batch) const;
    /// Tells that the partition has a batch to be sent, such as one that has come back for a retry.
    void noteUnsent(TopicPartition partition);
    /// Replaces a batch that was too large by batches of at most `capacity`, with the same sequence numbers.
    void split(TopicPartition partition, const Queue::iterator& batch, std::int64_t capacity);
    void remove(TopicPartition partition, const Queue::iterator& batch);

    /// The partitions that have a batch, sorted.
    Partitions partitions() const;
    /// The partitions that have a batch which is not in flight, sorted. The sender looks at these after every
    /// delivery, so the many batches in flight must cost nothing.
    const Partitions& partitionsWithUnsent();
    /// The partition must have had a batch.
    Queue& queueOf(TopicPartition partition) { return queues_.at(partition); }
    /// Empty if the partition has no batch.
    const Queue& batchesOf(TopicPartition partition) const;
    /// When the oldest batch was created. There must be one.
    Instant oldestCreatedAt() const { return countsByCreation_.begin()->first; }
    /// Both are null if the partition has no batch.
    const ProducerBatch* oldestOf(TopicPartition partition) const;
    const ProducerBatch* newestOf(TopicPartition partition) const;
    std::int64_t unsentBatchesOf(TopicPartition partition) const;
    bool empty() const { return countsByCreation_.empty(); }
    /// The bytes of buffer.memory that are in use.
    std::int64_t allocated() const { return allocated_; }
    /// Whether send() is waiting for memory.
    bool isExhausted() const { return isExhausted_; }

private:
    std::int64_t batchSize_;
    std::int64_t bufferMemory_;
    Duration linger_;
    PartitionLookup<Queue> queues_;
    /// Sorted. It may also have partitions whose batches have all been sent since it was last read.
    Partitions withUnsent_;
    std::map<Instant, std::int64_t> countsByCreation_;
    std::int64_t allocated_ = 0;
    bool isExhausted_ = false;
};

} // namespace lab
