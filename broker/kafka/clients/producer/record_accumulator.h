#pragma once

#include "broker/kafka/clients/common/client_config.h"
#include "broker/kafka/clients/common/client_context.h"

#include <deque>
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
    using Queue = std::deque<ProducerBatch>;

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
    /// Replaces a batch that was too large by batches of at most `capacity`, with the same sequence numbers.
    void split(Queue& queue, const Queue::iterator& batch, std::int64_t capacity);
    void remove(Queue& queue, const Queue::iterator& batch);
    void dropEmptyQueues();

    /// dropEmptyQueues() removes the partitions that have no batch.
    std::map<TopicPartition, Queue>& queues() { return queues_; }
    const std::map<TopicPartition, Queue>& queues() const { return queues_; }
    /// Both are null if the partition has no batch.
    const ProducerBatch* oldestOf(TopicPartition partition) const;
    const ProducerBatch* newestOf(TopicPartition partition) const;
    std::int64_t unsentBatchesOf(TopicPartition partition) const;
    bool empty() const { return batches_ == 0; }
    /// The bytes of buffer.memory that are in use.
    std::int64_t allocated() const { return allocated_; }
    /// Whether send() is waiting for memory.
    bool isExhausted() const { return isExhausted_; }

private:
    std::int64_t batchSize_;
    std::int64_t bufferMemory_;
    Duration linger_;
    std::map<TopicPartition, Queue> queues_;
    std::int64_t batches_ = 0;
    std::int64_t allocated_ = 0;
    bool isExhausted_ = false;
};

} // namespace lab
