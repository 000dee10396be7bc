#pragma once

#include "broker/kafka/clients/common/kafka_client.h"
#include "broker/kafka/clients/producer/partitioner.h"
#include "broker/kafka/clients/producer/sender.h"
#include "broker/kafka/clients/producer/transaction_manager.h"

namespace lab {

/// The client library of a producer that writes to one topic. send() only queues a record, and runSender()
/// does the work of Java's sender thread. Kafka: KafkaProducer.
class KafkaProducer final : public KafkaClient {
public:
    /// A record that send() has put into a batch.
    struct Queued {
        Record record;
        PartitionChoice choice;
    };

    /// With a transactional.id, this begins initTransactions().
    KafkaProducer(const ProducerConfig& config, TopicId topic);

    /// Queues the record, or fails it. Returns false while Java's send() would block, for want of metadata or
    /// of memory; call it again then. Without a `partition`, the partitioner chooses one.
    bool send(ClientContext& context, Record record, std::optional<std::int32_t> partition = std::nullopt);
    /// Expires and sends batches. Returns whether that has let go of something that the application may be
    /// waiting for.
    bool runSender(ClientContext& context, bool isFlushing);
    void handle(ClientContext& context, Response& response) override;
    NetworkClient& network() override { return core_.network; }

    TopicId topic() const { return topic_; }
    /// The topic's partition count according to the producer's metadata, which may be out of date.
    std::int32_t partitionCount() const { return core_.metadata.image().partitionCount(topic_); }
    bool isFlushed() const { return core_.accumulator.empty(); }

    /// Null without a transactional.id.
    TransactionManager* transactions() { return transactions_ ? &*transactions_ : nullptr; }
    const TransactionManager* transactions() const { return transactions_ ? &*transactions_ : nullptr; }

    /// The error of its transactions after which the application can only end.
    std::optional<ErrorCode> fatalError() const {
        return transactions_ ? transactions_->fatalError() : std::nullopt;
    }
    const ProducerCore& core() const { return core_; }
    /// How many calls of send() have returned.
    std::int64_t sentRecords() const { return sentRecords_; }
    const std::optional<Queued>& lastQueued() const { return lastQueued_; }
    /// Empty unless send() is blocked.
    std::optional<Instant> blockedSince() const { return blockedSince_; }

private:
    /// Returns whether batches may be sent.
    bool runTransactions(ClientContext& context);
    void noteFailedBatches();
    bool isTooLarge(const Record& record) const;
    bool tryToQueue(ClientContext& context, Record& record, std::optional<std::int32_t> partition);
    void refuse(ClientContext& context, ErrorCode error);

    ProducerCore core_;
    TopicId topic_;
    Partitioner partitioner_;
    Sender sender_;
    std::optional<TransactionManager> transactions_;
    std::optional<Instant> blockedSince_;
    std::optional<Queued> lastQueued_;
    std::int64_t sentRecords_ = 0;
};

} // namespace lab
