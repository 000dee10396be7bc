#pragma once

#include "broker/core/partition_lookup.h"
#include "broker/kafka/clients/common/network_client.h"
#include "broker/kafka/clients/common/retrying_request.h"
#include "broker/kafka/clients/producer/record_accumulator.h"

#include <map>
#include <optional>
#include <set>

namespace lab {

/// Numbers a producer's batches, so that a leader can tell a retry from a new batch. Kafka: the part of
/// TransactionManager that works without transactions (KIP-98 and KIP-360).
///
/// The producer has one id and one epoch, and each partition has its own sequence numbers. When a failed
/// batch has left a gap in a partition's sequence numbers, the producer raises its epoch and numbers that
/// partition's unanswered batches again from 0. Each other partition moves to the new epoch once its own
/// batches have been answered. A transactional producer cannot do that. It aborts, and gets its next epoch
/// from its coordinator.
class Idempotence {
public:
    using Queue = RecordAccumulator::Queue;

    explicit Idempotence(const ProducerConfig& config)
        : isEnabled_(config.idempotent),
          isTransactional_(config.transactionalId.has_value()),
          request_(config.connection.retryBackoff) {}

    /// Whether batches may be sent. An idempotent producer needs a producer id first, and this call asks for
    /// one.
    bool isReady(ClientContext& context, NetworkClient& network);
    void handle(ClientContext& context, const InitProducerIdResponse& response);

    /// Takes the id and epoch that a transaction's coordinator has given, and numbers from 0 again.
    void restartAs(ProducerIdAndEpoch producer);
    ProducerIdAndEpoch producer() const { return {id_.value_or(ProducerId{-1}), id_ ? epoch_ : -1}; }

    /// Whether sending this batch of the queue now would keep the partition's numbers in order.
    bool maySend(TopicPartition partition, const Queue& queue, const ProducerBatch& batch) const;
    /// Gives the partition's next sequence numbers to a batch that is sent for the first time.
    void number(TopicPartition partition, RecordBatch& batch);

    void onAcknowledged(TopicPartition partition, const ProducerBatch& batch);
    /// The batch got OUT_OF_ORDER_SEQUENCE_NUMBER. Returns whether to send it again.
    bool onOutOfOrder(TopicPartition partition, const ProducerBatch& batch);
    /// The leader has refused a batch for good, which leaves a gap in the partition's sequence numbers.
    void onRefused(TopicPartition partition);
    void onExpired(TopicPartition partition, const ProducerBatch& batch);

    /// Call it before sending. It raises the epoch if a gap has been found since the last call.
    void closeGaps(RecordAccumulator& accumulator);

private:
    struct Sequences {
        /// The producer's epoch when these numbers started from 0.
        std::int32_t epoch = 0;
        std::int32_t next = 0;
        std::int32_t firstUnacknowledged = 0;
    };

    void maybeResolveSequences(const RecordAccumulator& accumulator);
    void renumber(TopicPartition partition, Queue& queue);

    bool isEnabled_;
    bool isTransactional_;
    RetryingRequest request_;
    std::optional<ProducerId> id_;
    std::int32_t epoch_ = 0;
    PartitionLookup<Sequences> sequences_;
    /// The partitions where a batch has expired and may or may not have been written. Each maps to the
    /// sequence number that follows the expired batch.
    std::map<TopicPartition, std::int32_t> unresolved_;
    std::set<TopicPartition> gaps_;
};

} // namespace lab
