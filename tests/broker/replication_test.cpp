#include "broker/core/contains.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

ProductionTotals productionIn(const World& world) {
    return world.ledger().totalsOf(world.names().nodes.at("P0"));
}

World ranToEnd(const Scenario& scenario) {
    return runTo(scenario, scenario.duration);
}

TEST(Replication, OnlyTheOldRuleLosesAnAcksAllRecord) {
    const auto lostIn = [](const QString& name) {
        return productionIn(ranToEnd(parse(readFile(sourcePath("tests/data/stories/" + name + ".yaml")))))
            .lost;
    };
    EXPECT_EQ(lostIn("truncation-to-high-watermark"), 1);
    EXPECT_EQ(lostIn("truncation-by-leader-epoch"), 0);
}

TEST(Replication, ConsumersWaitForTheHighWatermarkWhateverTheAcks) {
    const Classroom room{
        .partitions = 1,
        .producer = "config: {acks: 1}",
        .actions = "{at: 10s, do: freeze, target: broker-2}, {at: 11s, do: produce, target: P0, count: 5}"};
    const World waiting = room.runTo(14s);
    EXPECT_EQ(productionIn(waiting).acked, 5);
    EXPECT_EQ(waiting.ledger().totalsOf(kGroup).processed, 0);
    EXPECT_EQ(room.runTo(20s).ledger().totalsOf(kGroup).processed, 5);
}

TEST(Replication, Acks0LosesWhatIsSentToASilentLeader) {
    const World world =
        Classroom{.partitions = 1,
                  .producer = "config: {acks: 0}",
                  .consumers = "",
                  .actions =
                      "{at: 1s, do: produce, target: P0}, {at: 5s, do: freeze, target: broker-0},"
                      "{at: 6s, do: produce, target: P0, count: 4}, {at: 7s, do: kill, target: broker-0}"}
            .runTo(30s);
    EXPECT_EQ(productionIn(world).acked, 1 + 4);
    EXPECT_EQ(productionIn(world).lost, 4);
}

/// A first record opens the connection. The followers have the next batch, and the leader dies before its
/// answer gets out.
Offset storedAfterRetryAtNewLeader(const QString& idempotence) {
    return highWatermarks(
               Classroom{.partitions = 1,
                         .producer =
                             "config: {request.timeout.ms: 2000, enable.idempotence: " + idempotence + "}",
                         .consumers = "",
                         .actions = "{at: 1s, do: produce, target: P0},"
                                    "{at: 5s, do: produce, target: P0, count: 3}, {at: 5001ms, do: cut, "
                                    "target: P0, from: broker-0}, {at: 6s, do: kill, target: broker-0}"}
                   .runTo(40s))
        .front();
}

TEST(Replication, ANewLeaderKnowsAnIdempotentRetry) {
    EXPECT_EQ(storedAfterRetryAtNewLeader("true"), 1 + 3);
    EXPECT_EQ(storedAfterRetryAtNewLeader("false"), 1 + 6);
}

TEST(Replication, AnEpochThatCompactionHasEmptiedIsNotLost) {
    const World world =
        Classroom{.partitions = 1,
                  .producer = "rate: 10, keys: 3",
                  .consumers = "",
                  .actions = "{at: 1s, do: reassign, partition: first-0, replicas: [0, 1]}, {at: 2s, do: "
                             "produce, target: P0, key: once}, {at: 10s, do: stop, target: broker-0}, {at: "
                             "15s, do: start, target: broker-0}, {at: 40s, do: elect-preferred}, {at: 100s, "
                             "do: reassign, partition: first-0, replicas: [2, 1]}",
                  .topic = "cleanup.policy: compact, segment.bytes: 2000"}
            .runTo(110s);
    EXPECT_EQ(world.metadata().leaderOf({kFirstUserTopic, 0}), BrokerId{2});
    EXPECT_EQ(productionIn(world).lost, 0);
}

TEST(Replication, RecordsThatAnUncleanElectionBringsBackAreDuplicatesWhenReadAgain) {
    const World world = ranToEnd(parse(R"(version: 1
cluster: {brokers: 5}
topics: [{name: first, replicas: [[3, 4]], config: {unclean.leader.election.enable: true}}]
producers: [{name: P0, topic: first}]
groups: [{id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}]
actions:
  - {at: 10s, do: stop, target: broker-4}
  - {at: 15s, do: produce, target: P0, count: 100}
  - {at: 30s, do: stop, target: broker-3}
  - {at: 35s, do: start, target: broker-4}
  - {at: 50s, do: produce, target: P0, count: 40}
  - {at: 70s, do: stop, target: broker-4}
  - {at: 75s, do: start, target: broker-3})"));
    const auto losses = eventsOf<event::RecordsLost>(world);
    ASSERT_EQ(losses.size(), 2U);
    EXPECT_EQ(losses[1].second.records, 40);
    EXPECT_EQ(productionIn(world).lost, 40);
    EXPECT_EQ(world.ledger().totalsOf(kGroup).processed - world.ledger().totalsOf(kGroup).duplicates, 140);
}

TEST(Controller, ANewOneLeavesALeaderThatHasRestartedInItsPlace) {
    const World world = ranToEnd(parse(R"(version: 1
cluster: {brokers: 3, controller: zookeeper}
topics: [{name: first, replicas: [[2, 1]]}]
producers: [{name: P0, topic: first, rate: 5}]
actions:
  - {at: 10s, do: kill, target: broker-2}
  - {at: 11s, do: start, target: broker-2}
  - {at: 20s, do: freeze, target: broker-0})"));
    const PartitionMetadata& state = *world.metadata().find({world.names().topics.at("first"), 0});
    EXPECT_NE(world.metadata().controller, BrokerId{0});
    EXPECT_EQ(state.leader, BrokerId{2});
    EXPECT_EQ(state.leaderEpoch.value, 0);
    EXPECT_EQ(productionIn(world).lost, 0);
}

TEST(Controller, AReassignmentThatIsRepeatedGoesOnUnderItsNewThrottle) {
    const auto isrAfter = [](const QString& throttle) {
        const QString actions =
            "{at: 1s, do: reassign, partition: first-0, replicas: [0]}, {at: 2s, do: produce, target: P0, "
            "count: 1000}, {at: 10s, do: reassign, partition: first-0, replicas: [0, 1], throttle: 10}, {at: "
            "20s, do: reassign, partition: first-0, replicas: [0, 1]%1}";
        const PartitionMetadata state =
            *Classroom{.partitions = 1, .consumers = "", .actions = actions.arg(throttle)}
                 .runTo(25s)
                 .metadata()
                 .find({kFirstUserTopic, 0});
        return std::pair(state.isr.size(), state.reassignment != nullptr);
    };
    EXPECT_THAT(isrAfter(", throttle: 10"), testing::Pair(1U, true));
    EXPECT_THAT(isrAfter(""), testing::Pair(2U, false));
}

TEST(Controller, AnUnlistedTopicIsCreatedWithOneReplica) {
    const World world =
        ranToEnd(parse("version: 1\nduration: 5s\nproducers: [{name: P0, topic: fresh, rate: 2}]"));
    EXPECT_EQ(world.metadata().partitionCount(kFirstUserTopic), 1);
    EXPECT_THAT(world.metadata().find({kFirstUserTopic, 0})->replicas, ElementsAre(BrokerId{0}));
    EXPECT_EQ(productionIn(world).acked, 9);
}

TEST(Controller, OnlyZooKeeperModeToleratesASmallImbalance) {
    const auto leaderUnder = [](const QString& mode) {
        const QString yaml =
            "version: 1\nduration: 11m\ncluster: {controller: %1}\ntopics: [{name: first, replicas: [[0, "
            "1]]}]\nactions: [{at: 10s, do: reassign, partition: first-0, replicas: [1, 0]}]";
        return ranToEnd(parse(yaml.arg(mode))).metadata().leaderOf({kFirstUserTopic, 0});
    };
    EXPECT_EQ(leaderUnder("kraft"), BrokerId{1});
    EXPECT_EQ(leaderUnder("zookeeper"), BrokerId{0});
}

/// Brokers fail and return at random, and all are well again from 100 s on.
Scenario randomFailures(std::uint64_t seed) {
    Random random(seed, "failures");
    QStringList actions;
    for (int blow = 0; blow < 6; ++blow) {
        const auto [harm, cure] =
            std::array{std::pair("kill", "start"), std::pair("stop", "start"), std::pair("freeze", "thaw"),
                       std::pair("cut", "heal")}[random.below(4)];
        const int broker = random.below(3);
        const int at = 5000 + random.below(60000);
        actions << filled("{at: %1ms, do: %2, target: broker-%3}", at, harm, broker)
                << filled("{at: %1ms, do: %2, target: broker-%3}", at + random.below(30000), cure, broker);
    }
    for (const char* cure : {"heal", "thaw", "start"}) {
        for (int broker = 0; broker < 3; ++broker) {
            actions << filled("{at: 100s, do: %1, target: broker-%2}", cure, broker);
        }
    }
    Scenario scenario =
        Classroom{.partitions = 3,
                  .producer = "rate: 5",
                  .actions = actions.join(", ") + ", {at: 150s, do: set, target: P0, rate: 0}"}
            .scenario();
    scenario.duration = 260s;
    scenario.setup.seed = seed;
    scenario.setup.cluster.controller = seed % 2 == 0 ? ControllerMode::Kraft : ControllerMode::ZooKeeper;
    return scenario;
}

void expectReplicasAgree(const World& world) {
    for (const TopicPartition partition : world.metadata().partitions()) {
        const PartitionMetadata& state = *world.metadata().find(partition);
        ASSERT_EQ(state.isr.size(), state.replicas.size()) << world.names().partition(partition);
        const PartitionLog& leader = world.leaderReplica(partition)->log();
        for (const BrokerId broker : state.replicas) {
            const PartitionLog& own = world.broker(broker).replicas().find(partition)->log();
            for (const StoredBatch& stored : own.segment(0).batches()) {
                ASSERT_EQ(stored.batch,
                          leader.read(stored.baseOffset, {leader.endOffset(), 0, true}).at(0).batch);
            }
        }
    }
}

TEST(Replication, UnderRandomFailuresAcksAllLosesNothingAndLogsConverge) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const World world = ranToEnd(randomFailures(seed));
        const std::vector<Offset> ends = highWatermarks(world);
        const ConsumptionTotals read = world.ledger().totalsOf(kGroup);
        EXPECT_THAT(eventsOf<event::RecordsLost>(world), IsEmpty());
        EXPECT_EQ(productionIn(world).acked, 750);
        EXPECT_EQ(ends[0] + ends[1] + ends[2], 750);
        EXPECT_EQ(read.processed - read.duplicates, 750);
        expectReplicasAgree(world);
    }
}

} // namespace

} // namespace lab::test
