#pragma once

#include "broker/kafka/clients/consumer/kafka_consumer.h"
#include "broker/kafka/clients/producer/kafka_producer.h"

namespace lab {

/// The writing half of an application that reads, transforms and writes. It sends one record for each that is
/// processed. With a transactional.id, each batch from poll() is one transaction, which has the group's
/// offsets too.
class OutputWriter {
public:
    OutputWriter(const ProducerConfig& config, TopicId topic) : producer_(config, topic) {}

    /// False while initTransactions() is under way.
    bool isReady() const { return !isTransactional() || state() != TransactionManager::State::Initializing; }
    void beginBatch(const std::vector<RecordRun>& batch, const SubscriptionState& subscriptions);
    void write(const ClientContext& context, const RecordRun& processed);
    /// Hands what has been written to the producer. Returns false while send() blocks.
    bool sendWritten(ClientContext& context);
    /// Whether send() has thrown, so that the rest of the batch is not to be processed.
    bool hasThrown() const { return hasThrown_; }
    /// Flushes the batch's output, or commits its transaction. If that has to abort, the consumer goes back
    /// to the committed offsets. Call it until it returns true. `consumer` is null in a share group.
    bool finishBatch(ClientContext& context, KafkaConsumer* consumer);
    /// See KafkaProducer::runSender().
    bool runSender(ClientContext& context) { return producer_.runSender(context, isFlushing_); }

    bool isTransactional() const { return producer_.transactions() != nullptr; }

    KafkaProducer& producer() { return producer_; }
    const KafkaProducer& producer() const { return producer_; }

private:
    TransactionManager::State state() const { return producer_.transactions()->state(); }
    bool finishTransaction(ClientContext& context, KafkaConsumer& consumer);

    KafkaProducer producer_;
    std::deque<Record> unsent_;
    /// Where the batch begins in each of its partitions, and the positions after it.
    std::vector<PartitionOffset> starts_;
    std::vector<PartitionOffset> ends_;
    bool hasThrown_ = false;
    bool isFlushing_ = false;
};

} // namespace lab
