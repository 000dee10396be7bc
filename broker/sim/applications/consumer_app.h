#pragma once

#include "broker/kafka/clients/consumer/kafka_consumer.h"
#include "broker/kafka/clients/share/kafka_share_consumer.h"
#include "broker/sim/applications/application.h"
#include "broker/sim/applications/output_writer.h"
#include "broker/sim/scenario/scenario.h"

#include <deque>

namespace lab {

/// The program around a consumer: poll, process each record, perhaps commit, and poll again. In a share group
/// it acknowledges each record as it goes, and commits after each batch. With an output, it writes a record
/// for each that it processes.
// NOLINTNEXTLINE(bugprone-exception-escape): a move of the variant of memberships may throw
class ConsumerApp final : public Application {
public:
    enum class Phase {
        /// It waits for initTransactions().
        Starting,
        Polling,
        CommittingBefore,
        Processing,
        /// It flushes its output, or ends its transaction.
        FinishingOutput,
        CommittingAfter,
        Closing,
        Ended,
    };

    struct PollCounts {
        std::int64_t total = 0;
        std::int64_t empty = 0;
    };

    /// `spec` has its group's topics and settings filled in.
    ConsumerApp(const Context& context, const GroupId& group, const ConsumerSpec& spec);

    void run(ClientContext& context) override;
    std::size_t clientCount() const override { return output_ ? 2 : 1; }
    KafkaClient& client(std::size_t index) override;

    /// The application finishes processing its current batch before it closes the consumer.
    void stop() override { stopRequested_ = true; }
    void onFrozen(const Context& context) override;
    void onThawed(ClientContext& context) override;
    void setProcessingTime(Duration perRecord) { processingTime_ = perRecord; }
    void subscribe(const Context& context, const std::vector<std::string>& topics);
    void resume(ClientContext& context, const InitialMembership& initial) {
        library().resume(context, initial);
    }
    void pin(Partitions partitions) { library().pin(std::move(partitions)); }

    bool hasEnded() const override { return phase_ == Phase::Ended; }
    std::optional<ErrorCode> failure() const override { return failure_; }
    Phase phase() const { return phase_; }
    /// When the application last returned from poll(). It is empty while the application is inside poll().
    std::optional<Instant> leftPollAt() const;
    std::int64_t unprocessedRecords() const;
    /// The first of the partition's records that poll() has returned and that is not processed yet.
    std::optional<Offset> firstUnprocessedIn(TopicPartition partition) const;
    PollCounts polls() const { return polls_; }
    /// The records and bytes of the last poll() that returned any.
    Traffic lastBatch() const { return lastBatch_; }
    const Consumer& consumer() const {
        return *std::visit([](const Consumer& any) { return &any; }, consumer_);
    }
    /// Null without an output.
    const KafkaProducer* outputProducer() const { return output_ ? &output_->producer() : nullptr; }
    /// One of these two is null.
    const KafkaConsumer* kafkaConsumer() const { return std::get_if<KafkaConsumer>(&consumer_); }
    const KafkaShareConsumer* shareConsumer() const { return std::get_if<KafkaShareConsumer>(&consumer_); }

private:
    using AnyConsumer = std::variant<KafkaConsumer, KafkaShareConsumer>;

    static AnyConsumer makeConsumer(const ClusterConfig& cluster, const GroupId& group,
                                    const ConsumerSpec& spec);
    Consumer& library() {
        return *std::visit([](Consumer& any) { return &any; }, consumer_);
    }

    /// Each returns false when it has to wait.
    bool step(ClientContext& context);
    bool awaitInitTransactions(const ClientContext& context);
    bool poll(ClientContext& context);
    bool process(ClientContext& context);
    bool finishOutput(ClientContext& context);
    /// Takes the records that are done next off the batch: one, or with no processing time all up to the next
    /// poison record.
    RecordRun takeNext();
    void giveBackBatch();
    void onPoison(ClientContext& context, const RecordRun& record);
    bool commitIfAt(ClientContext& context, CommitMode mode);

    AnyConsumer consumer_;
    std::optional<OutputWriter> output_;
    Duration processingTime_;
    Duration pollTimeout_;
    CommitMode commitMode_;
    OnError onError_;
    AcknowledgeType acknowledgement_;
    /// How many more records the application is to process.
    std::int64_t recordsLeft_;

    Phase phase_ = Phase::Polling;
    bool stopRequested_ = false;
    std::optional<ErrorCode> failure_;
    /// When the current call of poll() gives up, and when the last one returned.
    Instant pollEnds_;
    Instant polledAt_;
    PollCounts polls_;
    Traffic lastBatch_;
    std::deque<RecordRun> batch_;
    /// When the record that is being processed will be done.
    std::optional<Instant> recordDoneAt_;
};

} // namespace lab
