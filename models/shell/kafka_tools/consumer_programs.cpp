#include "models/shell/kafka_tools/consumer_programs.h"

#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

using namespace std::chrono_literals;

/// Time for a consumer that has its partitions to find its offsets and to fetch.
constexpr Duration kTimeToFetch = 500ms;
/// This outlasts the default session of a dead member, which a new member has to wait for.
constexpr Duration kUnattendedTime = 60s;

} // namespace

ConsoleOutput::ConsoleOutput(const ToolContext& context)
    : formatter_(context), startedAt_(context.world().now()), lastRecordAt_(startedAt_) {
    // For both, -1 means no limit.
    if (const auto limit = context.options.findNumber("max-messages", -1); limit >= 0) {
        limit_ = limit;
    }
    if (const auto timeout = context.options.findNumber("timeout-ms", -1, limits::kDuration.count());
        timeout >= 0) {
        timeout_ = Duration(*timeout);
    }
}

void ConsoleOutput::print(const ProgramContext& context, const RecordRun& run) {
    const std::int64_t count = std::min(std::ssize(run.records()),
                                        limit_.value_or(std::numeric_limits<std::int64_t>::max()) - count_);
    count_ += count;
    lastRecordAt_ = context.world().now();
    formatter_.print(context, run, count);
}

bool ConsoleOutput::hasTimedOut(const ProgramContext& context) {
    if (!hasTimedOut_ && timeout_ && context.client.hasReached(lastRecordAt_ + *timeout_)) {
        hasTimedOut_ = true;
        context.log("ERROR Error processing message, terminating consumer process: "
                    "org.apache.kafka.common.errors.TimeoutException");
    }
    return hasTimedOut_;
}

void ConsoleOutput::printTotal(const ProgramContext& context) const {
    context.remark(filled("Processed a total of %1 messages", count_));
}

bool ConsoleOutput::hasPaused(Instant now) const {
    // With a timeout, the consumer is expected to end.
    return now - startedAt_ >= (timeout_ ? patience() : kTimeToFetch);
}

Duration ConsoleOutput::patience() const {
    return kUnattendedTime + timeout_.value_or(Duration());
}

bool MemberProgram::isSettled(const World& world) const {
    const Process& process = processIn(world);
    if (process.state() != ProcessState::Running) {
        return process.state() == ProcessState::Frozen;
    }
    const bool hasFetched =
        joinedAt_ && world.now() >= *joinedAt_ + kTimeToFetch && output_.hasPaused(world.now());
    return hasFetched || world.now() - process.since() >= output_.patience();
}

bool MemberProgram::isInStableGroup(const World& world) const {
    const Consumer& consumer = world.client(*node()).consumer()->consumer();
    const CoordinatedGroup* group = world.group(consumer.core().group);
    return consumer.isStable() && group != nullptr && group->membership().state() == GroupState::Stable;
}

void MemberProgram::work(const ProgramContext& context) {
    // Joining puts nothing out, so the program has to look.
    constexpr Duration kLookPeriod = 100ms;
    const Instant now = context.world().now();
    if (!joinedAt_ && isInStableGroup(context.world())) {
        joinedAt_ = now;
    } else if (!joinedAt_) {
        context.client.wakeAt(nextBeat(now + 1ms, kLookPeriod));
    }
    if (output_.hasTimedOut(context)) {
        close(context);
    }
}

void PartitionProgram::run(const ProgramContext& context) {
    try {
        for (auto runs = consumer_.poll(context.client); !runs.empty() && !output_.isFull();
             runs = consumer_.poll(context.client)) {
            for (const RecordRun& run : runs) {
                output_.print(context, run);
            }
        }
        if (consumer_.exception()) {
            throw Failure(KafkaException(*consumer_.exception()).text());
        }
    } catch (const Failure& failure) {
        context.printError(failure.what());
        terminate(context, ProcessSignal::Stop);
        context.exit(false);
        return;
    }
    if (output_.isFull() || output_.hasTimedOut(context)) {
        terminate(context, ProcessSignal::Stop);
    }
}

void PartitionProgram::terminate(const ProgramContext& context, ProcessSignal signal) {
    if (signal == ProcessSignal::Kill) {
        context.remark("Killed");
    } else {
        output_.printTotal(context);
    }
    context.terminal.hasAssignedConsumer = false;
    context.exit(signal == ProcessSignal::Stop);
}

} // namespace lab::shell
