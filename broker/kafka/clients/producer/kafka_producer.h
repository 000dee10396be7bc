#pragma once

#include "broker/kafka/clients/common/kafka_client.h"
#include "broker/kafka/clients/common/metadata_cache.h"
#include "broker/kafka/clients/producer/idempotence.h"
#include "broker/kafka/clients/producer/record_accumulator.h"

namespace lab {

/// The client library, as Java's KafkaProducer behaves: send() only queues, and a sender does the rest.
class KafkaProducer final : public KafkaClient {
public:
    explicit KafkaProducer(const ProducerConfig& config);

    /// False while send() would block, for want of metadata or of buffer.memory.
    bool canSend(TopicPartition partition);
    void send(ClientContext& context, TopicPartition partition, Record record);
    /// As far as the producer knows.
    std::int32_t partitionsFor(TopicId topic) const { return metadata_.image().partitionCount(topic); }
    bool isFlushed() const { return accumulator_.empty(); }

    /// Returns whether it made room in the buffer.
    bool runSender(ClientContext& context, bool isFlushing);
    void handle(ClientContext& context, Response& response);

    NetworkClient& network() { return network_; }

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

    void expireBatches(ClientContext& context);
    bool sendRound(ClientContext& context, bool isFlushing);
    void sendRequest(ClientContext& context, BrokerId leader, const std::vector<Outgoing>& batches);
    void seal(TopicPartition partition, ProducerBatch& batch);
    void onProduceResponse(ClientContext& context, SentRequest request, const ProduceResponse& response);
    void settle(ClientContext& context, SentRequest request, const ProduceResponse::Partition& result);
    void retryOrFail(ClientContext& context, TopicPartition partition, const Queue::iterator& batch,
                     ErrorCode error);
    void fail(ClientContext& context, TopicPartition partition, const Queue::iterator& batch,
              ErrorCode error);

    ProducerConfig config_;
    NetworkClient network_;
    MetadataCache metadata_;
    Idempotence idempotence_;
    RecordAccumulator accumulator_;
};

} // namespace lab
