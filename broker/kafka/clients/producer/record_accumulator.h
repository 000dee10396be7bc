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
    Instant createdAt;
    Instant retryAt;
    std::int64_t failedAttempts = 0;
    std::optional<CorrelationId> inFlight;
    /// The batch has been given new sequence numbers since it was last sent, so an answer refers to the old
    /// numbers.
    bool isRenumbered = false;

    const RecordBatch& contents() const { return sealed ? *sealed : open; }
};

/// Gathers a producer's records into batches, and keeps each partition's batches in order.
/// Kafka: RecordAccumulator.
class RecordAccumulator {
public:
    using Queue = std::deque<ProducerBatch>;

    explicit RecordAccumulator(const ProducerConfig& config)
        : batchSize_(config.batchSize), bufferMemory_(config.bufferMemory), linger_(config.linger) {}

    bool hasRoom() const { return bytes_ < bufferMemory_; }
    void append(TopicPartition partition, Record record);

    /// The queue's next batch to send. Null if there is none, or if it still waits for linger.ms or for its
    /// retry backoff.
    ProducerBatch* nextReady(ClientContext& context, Queue& queue, bool isFlushing) const;
    void remove(Queue& queue, const Queue::iterator& batch);
    void dropEmptyQueues();

    /// The batches of each partition, oldest first. dropEmptyQueues() removes the partitions that have none.
    std::map<TopicPartition, Queue>& queues() { return queues_; }
    /// Null if the partition has no batch.
    const ProducerBatch* oldestOf(TopicPartition partition) const;
    bool empty() const { return bytes_ == 0; }

private:
    std::int64_t batchSize_;
    std::int64_t bufferMemory_;
    Duration linger_;
    std::map<TopicPartition, Queue> queues_;
    std::int64_t bytes_ = 0;
};

} // namespace lab
