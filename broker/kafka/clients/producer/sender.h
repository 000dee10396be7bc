#pragma once

#include "broker/kafka/clients/producer/producer_core.h"

namespace lab {

/// Does the work of Java's sender thread: it turns batches into Produce requests, and retries, splits, fails
/// or completes them as the answers say. Kafka: Sender.
class Sender {
public:
    /// Fails the batches that have reached delivery.timeout.ms.
    void expireBatches(ClientContext& context, ProducerCore& core);
    /// Sends all that is ready. While flushing, no batch waits for linger.ms.
    void sendBatches(ClientContext& context, ProducerCore& core, bool isFlushing);
    void handle(ClientContext& context, ProducerCore& core, const Response& answer,
                const ProduceResponse& response);

    /// Fails the batches that have never been sent, as their transaction is being aborted.
    void abortUnsent(ClientContext& context, ProducerCore& core);
    /// The error of the first batch to fail since the last call, not counting abortUnsent().
    std::optional<ErrorCode> takeFailure() { return std::exchange(failure_, std::nullopt); }

    /// A counter that rises whenever a batch has been acknowledged or has failed.
    std::int64_t finishedBatches() const { return finishedBatches_; }

private:
    using Queue = RecordAccumulator::Queue;

    struct Outgoing {
        TopicPartition partition;
        ProducerBatch* batch = nullptr;
    };

    struct SentRequest {
        BrokerId broker;
        CorrelationId correlation;
    };

    bool sendRound(ClientContext& context, ProducerCore& core, bool isFlushing);
    void fitIntoRequest(BrokerId leader, std::vector<Outgoing>& batches, std::int64_t maxBytes);
    void sendRequest(ClientContext& context, ProducerCore& core, BrokerId leader,
                     const std::vector<Outgoing>& batches);
    void completeBatch(ClientContext& context, ProducerCore& core, SentRequest request,
                       const ProduceResponse::Partition& result);
    void retryOrFail(ClientContext& context, ProducerCore& core, TopicPartition partition,
                     const Queue::iterator& batch, ErrorCode error);
    void finish(ClientContext& context, ProducerCore& core, const Queue::iterator& batch,
                const ProduceResponse::Partition& result);
    void fail(ClientContext& context, ProducerCore& core, TopicPartition partition,
              const Queue::iterator& batch, ErrorCode error);

    /// For each broker whose last request was full, the partition that found no room in it.
    std::map<BrokerId, TopicPartition> resumesAt_;
    std::int64_t finishedBatches_ = 0;
    std::optional<ErrorCode> failure_;
};

} // namespace lab
