#include "models/features/flow/flow_picture.h"
#include "models/features/log/log_csv.h"
#include "models/features/offsets/offsets_topic.h"
#include "models/features/producer/producer_stages.h"
#include "models/features/transactions/transactions_csv.h"
#include "models/io/errors.h"
#include "models/scenario/edits.h"
#include "models/scenario/part_edits.h"
#include "models/scenario/scenario_file.h"
#include "models/scenario/scenario_writer.h"
#include "models/story/narration.h"
#include "models/story/producer_narration.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Classroom oneTransaction(const QString& ending, const QString& isolation) {
    return {.partitions = 1,
            .producer = "config: {transactional.id: t}",
            .config = "auto.offset.reset: earliest, enable.auto.commit: false, isolation.level: " + isolation,
            .consumers = "C0",
            .actions =
                "{at: 5s, do: produce, target: P0, count: 2}, {at: 6s, do: " + ending + ", target: P0}"};
}

std::vector<std::string_view> statesInFlow(const SharedSnapshot& snapshot) {
    const FlowPicture picture = FlowPicture::of({snapshot, &snapshot->groups.front()}, false);
    std::vector<std::string_view> states;
    for (const RecordSpan& span : picture.rows.front().readings.front()->spans) {
        states.push_back(nameOf(span.state));
    }
    return states;
}

TEST(TransactionNarration, SaysWhoHoldsAConsumerBackAndUntilWhen) {
    EXPECT_THAT(
        narrationOf(example("transactions"), 35s),
        AllOf(HasSubstr("P0 is gone"), HasSubstr("last stable offset"), HasSubstr("transaction.timeout.ms")));
    EXPECT_THAT(narrationOf(example("transactions"), 55s),
                HasSubstr("the coordinator aborted the transaction of P0"));
}

TEST(TransactionNarration, SaysThatALagOfMarkersIsHarmless) {
    EXPECT_THAT(narrationOf(oneTransaction("commit", "read_uncommitted").scenario(), 12s),
                HasSubstr("The lag of 1 is harmless"));
}

TEST(TransactionNarration, TellsOfAZombieAndThenOfItsEnd) {
    Scenario scenario = oneTransaction("freeze", "read_committed").scenario();
    addCopyOfClient(scenario.setup, "P0", "P1", {"t"}, kStart + 8s);
    addAction(scenario, kStart + 12s, Signal{ProcessSignal::Thaw, "P0"});
    addAction(scenario, kStart + 13s, Produce{"P0"});
    EXPECT_THAT(narrationOf(scenario, 7s), HasSubstr("P0 is frozen, with a transaction open"));
    EXPECT_THAT(narrationOf(scenario, 11s), HasSubstr("P0 is a zombie: the id t has gone to P1"));
    EXPECT_THAT(narrationOf(scenario, 15s), HasSubstr("P0 was fenced"));
}

TEST(TransactionNarration, KeepsTheCauseOfAnExitWhenTheIdIsTakenLater) {
    Scenario scenario = oneTransaction("freeze", "read_committed").scenario();
    scenario.setup.producers.front().config["transaction.timeout.ms"] = "1000";
    addAction(scenario, kStart + 11s, Signal{ProcessSignal::Thaw, "P0"});
    addAction(scenario, kStart + 12s, EndTransaction{TransactionResult::Commit, "P0"});
    addCopyOfClient(scenario.setup, "P0", "P1", {"t"}, kStart + 14s);
    EXPECT_THAT(narrationOf(scenario, 16s), HasSubstr("for taking too long"));
}

TEST(TransactionNarration, TellsWhatTheOutputHasCost) {
    Scenario scenario = example("exactly-once");
    EXPECT_THAT(narrationOf(scenario, 60s), HasSubstr("has got no record twice"));
    scenario.setup.groups.front().consumers.front().producerConfig.clear();
    EXPECT_THAT(narrationOf(scenario, 60s), HasSubstr("gets 3 records more than it should"));
}

TEST(TransactionNarration, TellsOfAStateTopicThatCannotBeCreated) {
    Classroom classroom = oneTransaction("commit", "read_committed");
    classroom.cluster = "transaction.state.log.replication.factor: 4";
    EXPECT_THAT(narrationOf(classroom.scenario(), 10s), HasSubstr("__transaction_state cannot be created"));
}

TEST(TransactionsInFlow, MarkersAndDroppedRecordsAreNotSkips) {
    Classroom classroom = oneTransaction("abort", "read_committed");
    classroom.actions += ", {at: 7s, do: produce, target: P0}, {at: 8s, do: commit, target: P0}";
    EXPECT_THAT(statesInFlow(classroom.snapshotAt(10s)),
                testing::ElementsAre("dropped", "marker", "committed", "marker"));
    classroom.config.replace("read_committed", "read_uncommitted");
    EXPECT_THAT(statesInFlow(classroom.snapshotAt(10s)),
                testing::ElementsAre("committed", "marker", "committed", "marker"));
}

TEST(TransactionsInOffsets, APendingOffsetSupersedesNothing) {
    const auto valuesAt = [](Duration time) {
        const SharedSnapshot snapshot = snapshotOf(example("exactly-once"), time);
        std::vector<std::string> values;
        for (const OffsetsRow& row : OffsetsTopic::latestRows(snapshot->groups.front().offsetsLog, 10)) {
            if (row.kind == OffsetsRow::Kind::Commit && !row.isSuperseded) {
                values.push_back(row.value.toStdString());
            }
        }
        return values;
    };
    const World world = runTo(example("exactly-once"), 60s);
    const Duration decided = eventsOf<event::TransactionEnded>(world).back().first;
    EXPECT_THAT(valuesAt(decided - 1ms), testing::ElementsAre("offset 15 (pending)", "offset 10"));
    EXPECT_THAT(valuesAt(60s), testing::ElementsAre("offset 15"));
}

TEST(TransactionTables, ListEachTransactionAndEachMarker) {
    const SharedSnapshot snapshot = oneTransaction("abort", "read_committed").snapshotAt(10s);
    EXPECT_THAT(transactionsCsv(*snapshot).toStdString(),
                testing::ContainsRegex("t,P0,50..,60..,aborted,requested"));
    EXPECT_THAT(logCsv(*snapshot).toStdString(),
                AllOf(HasSubstr(",aborted,\r\n"), HasSubstr(",aborted,ABORT\r\n")));
}

TEST(ProducerView, ShowsTheArithmeticTheBatchesAndTheSequenceNumbers) {
    const SharedSnapshot snapshot =
        Classroom{.producer = "config: {linger.ms: 1000}",
                  .actions = "{at: 1s, do: produce, target: P0, key: a, count: 3},"
                             "{at: 3s, do: produce, target: P0, key: a, count: 2}"}
            .snapshotAt(3500ms);
    const ProducerPipeline& pipeline = *snapshot->producerPipeline;
    // Java's murmur2 of "a" is -1563381124, of which Kafka keeps the low 31 bits.
    EXPECT_THAT(ProducerNarration::ofWatched(*snapshot).toStdString(), HasSubstr("584102524 % 7 = 5"));
    EXPECT_EQ(pipeline.queues[5].oldest.at(0).records, 2);
    EXPECT_EQ(ProducerStages::sequencesOf(*pipeline.requests.at(0).batches.at(0).batch), "0..2");
    EXPECT_EQ(ProducerStages::answerTo(pipeline.requests.at(0), pipeline.queues[5].partition), "offset 0");
    EXPECT_EQ(ProducerStages::of(*snapshot).at(5).figure, "sends in 500 ms");
}

TEST(ProducerNarration, NamesThePartitionThatHasMostRecords) {
    const SharedSnapshot snapshot = snapshotOf(example("hot-partition"), 30s);
    const auto& partitions = snapshot->groups.front().partitions;
    const TopicPartition fullest = std::ranges::max(partitions, {}, &PartitionView::logEnd).id;
    EXPECT_THAT(ProducerNarration::skew(*snapshot, nullptr).toStdString(),
                HasSubstr("hashes to " + snapshot->names->partition(fullest)));
}

TEST(TransactionalScenario, IsWrittenBackWhole) {
    for (const char* name : {"transactions", "exactly-once", "hot-partition"}) {
        EXPECT_EQ(parse(QString::fromStdString(toYaml(example(name)))), example(name)) << name;
    }
}

TEST(TransactionalScenario, SaysWhatIsMissing) {
    const auto refusalOf = [](const Classroom& classroom) {
        try {
            classroom.scenario();
        } catch (const InputError& error) {
            return error.diagnostic().cause.toStdString();
        }
        return std::string();
    };
    EXPECT_THAT(refusalOf({.producer = "transaction: 1s"}), HasSubstr("give it a transactional.id"));
    EXPECT_THAT(refusalOf({.consumers = "{name: C0, producer-config: {acks: 1}}"}), HasSubstr("no output"));
    EXPECT_THAT(refusalOf({.consumers = "{name: C0, output: __consumer_offsets}"}),
                HasSubstr("only coordinators"));
    EXPECT_THAT(refusalOf({.actions = "{at: 1s, do: commit, target: C0}"}), HasSubstr("needs a producer"));
}

TEST(TransactionalScenario, AnOutputFollowsItsTopic) {
    Scenario scenario = example("exactly-once");
    const ConsumerSpec& consumer = scenario.setup.groups.front().consumers.front();
    renameMentions(scenario, {Part::Kind::Topic, "invoices"}, "bills");
    EXPECT_EQ(consumer.output, "bills");
    removePart(scenario, {Part::Kind::Topic, "bills"});
    EXPECT_EQ(consumer.output, std::nullopt);
    EXPECT_NO_THROW(ScenarioFile::validated(scenario));
}

} // namespace
} // namespace lab::test
