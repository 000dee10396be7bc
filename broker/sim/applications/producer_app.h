#pragma once

#include "broker/kafka/clients/producer/kafka_producer.h"
#include "broker/sim/applications/application.h"
#include "broker/sim/scenario/scenario.h"

#include <deque>

namespace lab {

/// The program around a KafkaProducer. It sends at a steady rate and in bursts. With a transactional.id, each
/// record that finds no open transaction begins one.
class ProducerApp final : public Application {
public:
    /// What an action asks of the application. Tasks are done in their order.
    using Task = std::variant<Produce, EndTransaction>;

    ProducerApp(const Context& context, const ProducerSpec& spec);

    void run(ClientContext& context) override;
    std::size_t clientCount() const override { return 1; }
    KafkaClient& client(std::size_t /*index*/) override { return producer_; }

    /// The application ends only when every record that it was asked to send has been delivered or has
    /// failed. It then aborts its open transaction.
    void stop() override { isStopping_ = true; }
    void setRate(const Context& context, double rate);
    void submit(Task task) { tasks_.push_back(std::move(task)); }

    /// Whether every record that it was asked to send has been delivered or has failed.
    bool isIdle() const { return tasks_.empty() && producer_.isFlushed(); }
    bool hasEnded() const override;
    std::optional<ErrorCode> failure() const override { return producer_.fatalError(); }
    const KafkaProducer& producer() const { return producer_; }

private:
    /// Ready for a producer without transactions.
    TransactionManager::State transactionState() const;
    bool maySend() const;
    void endTransactionIfDue(ClientContext& context);
    void runTasks(ClientContext& context);
    void sendAtRate(ClientContext& context);
    Instant nextDue() const;
    /// Returns false, and sends nothing, if KafkaProducer's send() would block.
    bool sendOne(ClientContext& context, const Produce& burst);
    Record makeRecord(const ClientContext& context, const Produce& burst) const;

    KafkaProducer producer_;
    RecordPlacement placement_;
    SharedPayload usualPayload_;
    bool isStopping_ = false;
    std::deque<Task> tasks_;
    std::optional<Duration> transactionLength_;
    Instant commitsAt_ = kNever;

    std::optional<std::int64_t> recordLimit_;
    double rate_;
    Instant rateSince_;
    std::int64_t sentAtRate_ = 0;

    std::int64_t sentInTurn_ = 0;
};

} // namespace lab
