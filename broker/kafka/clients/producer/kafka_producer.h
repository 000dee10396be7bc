#pragma once

#include "broker/kafka/clients/common/kafka_client.h"
#include "broker/kafka/clients/common/metadata_cache.h"
#include "broker/kafka/clients/producer/idempotence.h"
#include "broker/kafka/clients/producer/record_accumulator.h"

namespace lab {

/// The producer's client library: send() only queues a record, and runSender() does the work of Java's sender
/// thread. Kafka: KafkaProducer and Sender.
class KafkaProducer final : public KafkaClient {
public:
    explicit KafkaProducer(const ProducerConfig& config);

    /// False while Java's send() would block, because the partition is not in the metadata or buffer.memory
    /// is used up.
    bool canSend(TopicPartition partition);
    void send(ClientContext& context, TopicPartition partition, Record record);
    /// The topic's partition count according to the producer's metadata, which may be out of date.
    std::int32_t partitionsFor(TopicId topic) const { return metadata_.image().partitionCount(topic); }
    bool isFlushed() const { return accumulator_.empty(); }

    /// Expires and sends batches. Returns whether the buffer was full before and has room now.
    bool runSender(ClientContext& context, bool isFlushing);
    void handle(ClientContext& context, Response& response) override;

    NetworkClient& network() override { return network_; }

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
    void completeBatch(ClientContext& context, SentRequest request, const ProduceResponse::Partition& result);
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
