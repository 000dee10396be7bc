#pragma once

#include "broker/kafka/clients/consumer/assigned_consumer.h"
#include "models/shell/kafka_tools/client_program.h"
#include "models/shell/kafka_tools/record_formatter.h"

namespace lab::shell {

/// Prints and counts a console consumer's records, and tells when --max-messages or --timeout-ms ends it.
class ConsoleOutput {
public:
    /// Throws Failure.
    explicit ConsoleOutput(const ToolContext& context);

    void print(const ProgramContext& context, const RecordRun& run);
    /// Says so in the log, the first time that it is true.
    bool hasTimedOut(const ProgramContext& context);
    void printTotal(const ProgramContext& context) const;

    std::optional<std::int64_t> limit() const { return limit_; }
    bool isFull() const { return limit_ == count_; }
    /// Whether no record has come for long enough that a reader can take the output in.
    bool hasPaused(Instant now) const;
    Duration patience() const;

private:
    RecordFormatter formatter_;
    std::optional<std::int64_t> limit_;
    std::optional<Duration> timeout_;
    std::int64_t count_ = 0;
    Instant startedAt_;
    Instant lastRecordAt_;
    bool hasTimedOut_ = false;
};

/// A console consumer in a group, which is a process of its own with a card.
class MemberProgram final : public CopyableProgram<MemberProgram, NodeProgram> {
public:
    MemberProgram(NodeId node, ConsoleOutput output) : CopyableProgram(node), output_(std::move(output)) {}

    bool isSettled(const World& world) const override;
    std::optional<Duration> patience() const override { return output_.patience(); }

private:
    void onRecords(const ProgramContext& context, const RecordRun& records) override {
        output_.print(context, records);
    }
    void work(const ProgramContext& context) override;
    void onEnded(const ProgramContext& context) override { output_.printTotal(context); }

    bool isInStableGroup(const World& world) const;

    ConsoleOutput output_;
    /// When its group was first stable with it.
    std::optional<Instant> joinedAt_;
};

/// A console consumer with --partition. It is in no group, and runs on its terminal's node.
class PartitionProgram final : public CopyableProgram<PartitionProgram> {
public:
    PartitionProgram(AssignedConsumer consumer, ConsoleOutput output)
        : consumer_(std::move(consumer)), output_(std::move(output)) {}

    void run(const ProgramContext& context) override;
    void terminate(const ProgramContext& context, ProcessSignal signal) override;
    KafkaClient* client() override { return &consumer_; }
    bool isSettled(const World& world) const override { return output_.hasPaused(world.now()); }
    std::optional<Duration> patience() const override { return output_.patience(); }

private:
    AssignedConsumer consumer_;
    ConsoleOutput output_;
};

} // namespace lab::shell
