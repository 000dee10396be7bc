#include "broker/kafka/coordinator/transaction/transaction_records.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Producer P0 with the transactional id `t`, and one read_committed consumer of its one partition.
Classroom withTransactions(const QString& kafka, const QString& actions, const QString& settings = {}) {
    return {.partitions = 1,
            .producer = "config: {transactional.id: t, " + settings + "}",
            .config = "auto.offset.reset: earliest, isolation.level: read_committed",
            .consumers = "C0",
            .actions = actions,
            .kafka = kafka};
}

/// The log of first-0 in short: "r" for a record, and "C" or "A" for a marker, each with the producer's
/// epoch.
std::string epochsInLog(const World& world) {
    std::string text;
    const PartitionLog& log = world.leaderReplica({kFirstUserTopic, 0})->log();
    log.scan(0, log.endOffset(), [&text](const StoredBatch& stored) {
        const RecordBatch& batch = *stored.batch;
        text += text.empty() ? "" : " ";
        text += batch.isControl() ? nameOf(TransactionMarker::in(batch).result).front() : 'r';
        text += std::to_string(batch.sequence().epoch);
    });
    return text;
}

std::vector<std::string_view> outcomesIn(const World& world) {
    std::vector<std::string_view> outcomes;
    for (const auto& [at, ended] : eventsOf<event::TransactionEnded>(world)) {
        outcomes.push_back(ended.result == TransactionResult::Commit ? "committed" : nameOf(ended.reason));
    }
    return outcomes;
}

ProcessState stateOfP0(const World& world) {
    return world.process(world.names().nodes.at("P0")).state();
}

class Transactions : public testing::TestWithParam<const char*> {
protected:
    static bool isVersion2() { return std::string_view(GetParam()) == "4.2"; }
};

TEST_P(Transactions, OnlyVersion2RaisesTheEpochWithEachMarker) {
    const World world =
        withTransactions(GetParam(), "{at: 1s, do: produce, target: P0}, {at: 2s, do: commit, target: P0},"
                                     "{at: 3s, do: produce, target: P0}, {at: 4s, do: abort, target: P0}")
            .runTo(10s);
    EXPECT_EQ(epochsInLog(world), isVersion2() ? "r0 C1 r1 A2" : "r0 C0 r0 A0");
    EXPECT_THAT(outcomesIn(world), ElementsAre("committed", "requested"));
    EXPECT_EQ(world.ledger().totalsOf(kGroup).processed, 1);
    EXPECT_EQ(world.ledger().totalsOf(kGroup).skipped, 0);
}

TEST_P(Transactions, TheCoordinatorStoresEachStep) {
    const World world =
        withTransactions(GetParam(), "{at: 1s, do: produce, target: P0}, {at: 2s, do: commit, target: P0}")
            .runTo(3s);
    const PartitionLog& log = world.leaderReplica(*world.metadata().statePartitionOf({"t"}))->log();
    std::vector<std::string_view> states;
    log.scan(0, log.endOffset(), [&](const StoredBatch& stored) {
        states.push_back(nameOf(
            TransactionRecord::decode(stored.batch->records().front(), world.names(), {})->metadata.state));
    });
    EXPECT_THAT(states, ElementsAre("Empty", "Ongoing", "PrepareCommit", "CompleteCommit"));
}

TEST_P(Transactions, AbortingOneThatHasQueuedNothingSendsNothing) {
    const World world =
        withTransactions(GetParam(), "{at: 1s, do: produce, target: P0}", "max.request.size: 50").runTo(3s);
    EXPECT_THAT(errorsOf(world, "P0"), ElementsAre(ErrorCode::MessageTooLarge));
    EXPECT_EQ(world.transaction({"t"})->metadata.producer.epoch, 0);
    EXPECT_THAT(outcomesIn(world), IsEmpty());
    EXPECT_EQ(world.transaction({"t"})->metadata.state, TransactionState::Empty);
}

TEST_P(Transactions, ABlockedSendOutlastsAChangeOfRate) {
    Classroom classroom = withTransactions(GetParam(),
                                           "{at: 1s, do: cut, target: P0}, {at: 3s, do: set, target: P0, "
                                           "rate: 0}, {at: 4s, do: heal, target: P0}",
                                           "batch.size: 200, buffer.memory: 400");
    classroom.producer += ", rate: 10, transaction: 5s";
    const World world = classroom.runTo(10s);
    EXPECT_THAT(outcomesIn(world), ElementsAre("committed"));
    EXPECT_FALSE(world.client(world.names().nodes.at("P0")).kafkaProducer()->blockedSince());
}

TEST_P(Transactions, ClosingAborts) {
    const World world =
        withTransactions(GetParam(), "{at: 1s, do: produce, target: P0}, {at: 2s, do: stop, target: P0}")
            .runTo(3s);
    EXPECT_THAT(outcomesIn(world), ElementsAre("requested"));
    EXPECT_EQ(stateOfP0(world), ProcessState::Closed);
}

TEST_P(Transactions, OnlyUnderVersion2DoesAProducerThatWritesAfterATimeoutSurvive) {
    const World world =
        withTransactions(GetParam(),
                         "{at: 1s, do: produce, target: P0}, {at: 12s, do: produce, target: P0},"
                         "{at: 14s, do: produce, target: P0}, {at: 15s, do: commit, target: P0}",
                         "transaction.timeout.ms: 2000")
            .runTo(20s);
    EXPECT_EQ(errorsOf(world, "P0").front(), ErrorCode::InvalidProducerEpoch);
    EXPECT_EQ(stateOfP0(world), isVersion2() ? ProcessState::Running : ProcessState::Crashed);
    EXPECT_EQ(world.ledger().totalsOf(kGroup).processed, isVersion2() ? 1 : 0);
}

TEST_P(Transactions, CommittingAfterATimeoutIsFatal) {
    const World world =
        withTransactions(GetParam(), "{at: 1s, do: produce, target: P0}, {at: 12s, do: commit, target: P0}",
                         "transaction.timeout.ms: 2000")
            .runTo(13s);
    EXPECT_THAT(errorsOf(world, "P0"),
                ElementsAre(isVersion2() ? ErrorCode::InvalidTxnState : ErrorCode::ProducerFenced));
    EXPECT_THAT(outcomesIn(world), ElementsAre("timeout"));
}

TEST_P(Transactions, ATimeoutAboveTheBrokersMaximumIsRefused) {
    const World world = withTransactions(GetParam(), {}, "transaction.timeout.ms: 900001").runTo(2s);
    EXPECT_THAT(errorsOf(world, "P0"), ElementsAre(ErrorCode::InvalidTransactionTimeout));
}

TEST_P(Transactions, ANewCoordinatorKeepsTheStartOfAnOpenTransaction) {
    const World start = withTransactions(GetParam(), {}).runTo(0s);
    const QString coordinator = toText(start.names().partition(*start.metadata().statePartitionOf({"t"})));
    const World world = withTransactions(GetParam(),
                                         "{at: 1s, do: produce, target: P0}, {at: 2s, do: kill, target: P0},"
                                         "{at: 15s, do: stop, target: 'leader(" +
                                             coordinator + ")'}",
                                         "transaction.timeout.ms: 25000")
                            .runTo(45s);
    ASSERT_THAT(outcomesIn(world), ElementsAre("timeout"));
    EXPECT_THAT(eventsOf<event::TransactionEnded>(world).front().first,
                testing::AllOf(testing::Gt(30s), testing::Lt(31s)));
}

TEST_P(Transactions, AMarkerWaitsForItsPartitionsLeader) {
    Classroom classroom = withTransactions(GetParam(), "{at: 1s, do: produce, target: P0},"
                                                       "{at: 2s, do: kill, target: 'leader(first-0)'},"
                                                       "{at: 2s, do: commit, target: P0}");
    // With one replica, the coordinator can store its decision while the other broker is dead.
    classroom.cluster = "transaction.state.log.replication.factor: 1, transaction.state.log.min.isr: 1";
    const World waiting = classroom.runTo(5s);
    ASSERT_NE(waiting.metadata().coordinatorOf({"t"}), BrokerId{0});
    EXPECT_EQ(waiting.transaction({"t"})->metadata.state, TransactionState::PrepareCommit);
    EXPECT_EQ(classroom.runTo(20s).transaction({"t"})->metadata.state, TransactionState::CompleteCommit);
}

TEST_P(Transactions, CompactionRemovesAbortedRecordsAndKeepsTheCommittedValue) {
    Classroom classroom = withTransactions(
        GetParam(),
        "{at: 1s, do: produce, target: P0, key: k, value: kept}, {at: 2s, do: commit, target: P0},"
        "{at: 3s, do: produce, target: P0, key: k, value: gone}, {at: 4s, do: abort, target: P0},"
        "{at: 20s, do: produce, target: P0, key: other}, {at: 21s, do: commit, target: P0}");
    classroom.topic = "cleanup.policy: compact, segment.ms: 10000";
    const World world = classroom.runTo(60s);
    const PartitionLog& log = world.leaderReplica({kFirstUserTopic, 0})->log();
    ASSERT_TRUE(log.recordAt(0));
    EXPECT_EQ(log.recordAt(0)->value(), "kept");
    EXPECT_FALSE(log.recordAt(2));
}

INSTANTIATE_TEST_SUITE_P(EachVersion, Transactions, testing::Values("3.9", "4.2"),
                         [](const testing::TestParamInfo<const char*>& version) {
                             return version.index == 0 ? "OlderProtocol" : "Version2";
                         });

TEST(TransactionEpochs, AProducerThatHasUsedThemUpGetsANewId) {
    Classroom classroom = withTransactions("4.2", {}, "linger.ms: 0, retry.backoff.ms: 1");
    classroom.producer += ", rate: 40, transaction: 0ms";
    classroom.consumers = "";
    const World world = classroom.runTo(20min);
    EXPECT_EQ(world.transactionOwners().idsOfProducers().size(), 2U);
    EXPECT_THAT(outcomesIn(world),
                testing::AllOf(testing::SizeIs(testing::Gt(33'000)), testing::Each("committed")));
}

TEST(ExactlyOnce, AKillRepeatsOutputOnlyWithoutTransactions) {
    Scenario scenario = example("exactly-once");
    const GroupId group = scenario.setup.groups.front().id;
    const World with = runTo(scenario, 60s);
    EXPECT_EQ(with.ledger().totalsOf(group).duplicates, 3);
    EXPECT_EQ(with.outputOf(group)->written, 15);

    scenario.setup.groups.front().consumers.front().producerConfig.clear();
    const OutputTotals without = *runTo(scenario, 60s).outputOf(group);
    EXPECT_EQ(without.written, 18);
    EXPECT_EQ(without.duplicates, 3);
    EXPECT_EQ(without.missing, 0);
}

TEST(ExactlyOnce, ANewOwnerWaitsForOffsetsWhoseMarkerIsLate) {
    // Broker 0 has the topics and coordinates the group. Broker 2 coordinates t0.
    const QString setup = R"(version: 1
cluster: {kafka: "4.2", config: {offsets.topic.replication.factor: 1}}
topics: [{name: in, replicas: [[0]]}, {name: out, replicas: [[0]]}]
producers: [{name: P0, topic: in}]
groups:
  - id: test
    topics: [in]
    config: {enable.auto.commit: false, auto.offset.reset: earliest, session.timeout.ms: 6000, heartbeat.interval.ms: 500}
    consumers:
      - {name: C0, output: out, producer-config: {transactional.id: t0}}
      - {name: C1, output: out, producer-config: {transactional.id: t1}}
actions:
  - {at: 10s, do: produce, target: P0}
)";
    // By then the decision to commit is replicated, and the markers are not yet sent.
    const Duration decidedAt = eventsOf<event::Committed>(runTo(parse(setup), 11s)).at(0).first - 2ms;
    const QString kills = "  - {at: %1ms, do: kill, target: broker-2}\n  - {at: %1ms, do: kill, target: C0}";
    const World world = runTo(parse(setup + kills.arg(decidedAt / 1ms)), 30s);
    // C1 has the partition from 16 s.
    EXPECT_GT(eventsOf<event::Committed>(world).at(0).first, 18s);
    EXPECT_EQ(world.ledger().totalsOf(kGroup).duplicates, 0);
    EXPECT_EQ(world.outputOf(kGroup)->written, 1);
}

TEST(ExactlyOnce, AnotherRecordAtAReusedOffsetIsNoDuplicate) {
    const World world = runTo(parse(R"(version: 1
topics:
  - {name: in, replicas: [[0, 1]], config: {unclean.leader.election.enable: true}}
  - {name: out, replicas: [[2]]}
producers: [{name: P0, topic: in}]
groups: [{id: test, topics: [in], config: {auto.offset.reset: earliest}, consumers: [{name: C0, output: out}]}]
actions:
  - {at: 4s, do: produce, target: P0}
  - {at: 5s, do: stop, target: broker-1}
  - {at: 8s, do: produce, target: P0, count: 3}
  - {at: 9s, do: kill, target: broker-0}
  - {at: 10s, do: start, target: broker-1}
  - {at: 60s, do: produce, target: P0, count: 3}
)"),
                              90s);
    EXPECT_EQ(world.leaderReplica({kFirstUserTopic, 0})->highWatermark(), 4);
    EXPECT_EQ(world.outputOf(kGroup)->written, 7);
    EXPECT_EQ(world.outputOf(kGroup)->duplicates, 0);
}

TEST(ExactlyOnce, CommittingFirstLosesOutput) {
    Scenario scenario = example("exactly-once");
    ConsumerSpec& consumer = scenario.setup.groups.front().consumers.front();
    consumer.producerConfig.clear();
    consumer.commit = CommitMode::BeforeProcessing;
    const OutputTotals output = *runTo(scenario, 60s).outputOf(scenario.setup.groups.front().id);
    EXPECT_EQ(output.written, 13);
    EXPECT_EQ(output.missing, 2);
}

} // namespace
} // namespace lab::test
