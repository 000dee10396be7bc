#include "models/io/errors.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Scenario under(const KafkaVersion& kafka, Scenario scenario) {
    scenario.setup.cluster.kafka = &kafka;
    return scenario;
}

World playedUnder(const KafkaVersion& kafka, const Scenario& scenario) {
    return runTo(under(kafka, scenario), scenario.duration);
}

std::vector<GroupType> conversionsIn(const World& world) {
    std::vector<GroupType> types;
    for (const auto& [at, conversion] : eventsOf<event::GroupConverted>(world)) {
        types.push_back(conversion.type);
    }
    return types;
}

std::int64_t lostBy(const World& world) {
    return world.ledger().totalsOf(world.names().nodes.at("P0")).lost;
}

TEST(Versions, AFileWithoutOneMeansTheOldest) {
    EXPECT_EQ(parse("version: 1").setup.cluster.kafka->name, "3.9");
    EXPECT_EQ(parse("version: 1\ncluster: {kafka: 4.2}").setup.cluster.kafka->name, "4.2");
}

TEST(Versions, WhatAVersionLacksIsAnErrorThatSaysWhy) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"cluster: {kafka: 4.2, controller: zookeeper}", "no ZooKeeper mode"},
        {"groups: [{id: g, type: share}]", "no share groups"},
        {"groups: [{id: g, group-config: {consumer.session.timeout.ms: 50000}}]", "needs Kafka 4.2"},
        {"topics: [{name: t, replicas: [[0, 1]], isr: [[0]], elr: [[1]]}]", "no eligible leader replicas"},
        {"cluster: {kafka: 4.2}\ngroups: [{id: g, topics: [t], config: {group.protocol: consumer, "
         "session.timeout.ms: 9000}, consumers: [C0]}]",
         "does not start with session.timeout.ms"},
    };
    for (const auto& [yaml, cause] : cases) {
        EXPECT_THAT([text = yaml] { parse(filled("version: 1\n%1", text)); },
                    testing::ThrowsMessage<InputError>(HasSubstr(cause)));
    }
}

TEST(Migration, ARollingRestartConvertsTheGroupAndRepeatsNothing) {
    const World world = playedUnder(KafkaVersion::latest(), example("migrate-to-kip-848"));
    EXPECT_THAT(conversionsIn(world), ElementsAre(GroupType::Consumer));
    EXPECT_EQ(world.group(kGroup)->membership().memberCount(), 3);
    EXPECT_EQ(world.group(kGroup)->membership().state(), GroupState::Stable);
    EXPECT_EQ(world.ledger().totalsOf(kGroup).duplicates, 0);
}

TEST(Migration, UnderTheOldestVersionOnlyTheLastToRestartSurvives) {
    const World world = playedUnder(KafkaVersion::oldest(), example("migrate-to-kip-848"));
    EXPECT_THAT(errorsOf(world, "C0"), ElementsAre(ErrorCode::GroupIdNotFound));
    EXPECT_THAT(errorsOf(world, "C1"), ElementsAre(ErrorCode::GroupIdNotFound));
    EXPECT_EQ(world.group(kGroup)->membership().memberCount(), 1);
}

TEST(Migration, ThePolicyDecidesWhichWaysAGroupConverts) {
    const auto conversionsUnder = [](const char* policy) {
        return conversionsIn(
            Classroom{.consumers = "C0, C1, {name: C2, start: 15s, config: {group.protocol: consumer}}",
                      .cluster = filled("group.consumer.migration.policy: %1", policy),
                      .actions = "{at: 40s, do: stop, target: C2}",
                      .kafka = "4.2"}
                .runTo(60s));
    };
    EXPECT_THAT(conversionsUnder("bidirectional"), ElementsAre(GroupType::Consumer, GroupType::Classic));
    EXPECT_THAT(conversionsUnder("upgrade"), ElementsAre(GroupType::Consumer));
    EXPECT_THAT(conversionsUnder("downgrade"), IsEmpty());
    EXPECT_THAT(conversionsUnder("disabled"), IsEmpty());
}

TEST(RollingRestart, EndsItsConsumersInBatches) {
    const World world =
        Classroom{
            .actions =
                "{at: 10s, do: rolling-restart, group: test, every: 20s, down: 4s, how: kill, batch: 2}"}
            .runTo(60s);
    std::vector<std::pair<Duration, ProcessState>> ofLast;
    for (const auto& [at, change] : eventsOf<event::ProcessChanged>(world)) {
        if (at > 0s && change.node >= world.names().nodes.at("C1")) {
            ofLast.emplace_back(at, change.state);
        }
    }
    using enum ProcessState;
    EXPECT_THAT(ofLast, ElementsAre(std::pair(10s, Killed), std::pair(14s, Running), std::pair(30s, Killed),
                                    std::pair(34s, Running)));
}

TEST(PowerCut, OnlyEligibleLeaderReplicasSaveTheLastRecords) {
    const Scenario scenario = example("power-cut");
    const TopicPartition partition{kFirstUserTopic, 0};
    const World waiting = runTo(scenario, 55s);
    EXPECT_EQ(waiting.metadata().leaderOf(partition), std::nullopt);
    EXPECT_THAT(waiting.metadata().find(partition)->isr, IsEmpty());
    EXPECT_THAT(waiting.metadata().find(partition)->elr, ElementsAre(BrokerId{1}));
    EXPECT_EQ(lostBy(playedUnder(KafkaVersion::latest(), scenario)), 0);

    EXPECT_EQ(runTo(under(KafkaVersion::oldest(), scenario), 55s).metadata().leaderOf(partition),
              BrokerId{0});
    // Two records a second were acknowledged from the start of the lost time until broker 1 stopped.
    EXPECT_NEAR(static_cast<double>(lostBy(playedUnder(KafkaVersion::oldest(), scenario))), 20, 1);
}

TEST(PowerCut, WithAMinimumOfOneTheLastLeaderIsElectedUncleanly) {
    Scenario scenario = example("power-cut");
    scenario.setup.topics.front().config.clear();
    const World world = runTo(scenario, 55s);
    const event::LeadersChanged last = eventsOf<event::LeadersChanged>(world).back().second;
    const auto change = std::ranges::find(last.changes, TopicPartition{kFirstUserTopic, 0},
                                          &event::LeadersChanged::Change::partition);
    ASSERT_NE(change, last.changes.end());
    EXPECT_EQ(change->basis, ElectionBasis::LastLeader);
    EXPECT_GT(lostBy(world), 0);
}

TEST(PowerCut, RecordsThatADivergedReplicaLacksCountAsLostOnceItLeads) {
    const World world = runTo(parse(R"(version: 1
cluster: {kafka: "4.2", brokers: 2, truncation: high-watermark}
topics: [{name: first, replicas: [[0, 1]]}]
producers: [{name: P0, topic: first, rate: 0}]
actions:
  - {at: 10s, do: produce, target: P0, count: 5}
  - {at: 20s, do: power-cut, target: broker-1, lose: 15s}
  - {at: 21s, do: stop, target: broker-0}
  - {at: 35s, do: start, target: broker-1}
  - {at: 40s, do: produce, target: P0, count: 5}
  - {at: 45s, do: produce, target: P0, count: 1}
  - {at: 50s, do: start, target: broker-0}
  - {at: 60s, do: elect-preferred}
)"),
                              70s);
    // Broker 0 has the first five records where broker 1 acknowledged the next five.
    EXPECT_EQ(world.metadata().find({kFirstUserTopic, 0})->leader, BrokerId{0});
    EXPECT_EQ(lostBy(world), 5);
}

/// The coordinator loses the record by which C1 got first-1, and gives that partition to C2 while C1 is
/// frozen. Returns what C1 reads in the end.
Partitions heldAfterALostAssignment(const char* commitSetting) {
    const World world = runTo(parse(filled(R"(version: 1
cluster: {kafka: "4.2", brokers: 1}
topics: [{name: first, partitions: 2}]
groups:
  - id: test
    topics: [first]
    config: {group.protocol: consumer, group.remote.assignor: range, %1}
    consumers:
      - {name: C0, start: 32s, config: {group.instance.id: a}}
      - {name: C1, start: 3500ms, config: {group.instance.id: c}}
      - {name: C2, config: {group.instance.id: b}}
actions:
  - {at: 12s, do: power-cut, target: broker-0, lose: 4700ms}
  - {at: 17s, do: freeze, target: C1}
  - {at: 18s, do: start, target: broker-0}
  - {at: 46s, do: thaw, target: C1}
)",
                                           commitSetting)),
                              65s);
    return world.client(world.names().nodes.at("C1")).consumer()->consumer().core().subscriptions.assigned();
}

// Kafka 4.2.1 gives both results. Only after a heartbeat has failed does the next one ask for the assignment.
TEST(PowerCut, ALostAssignmentIsPutRightOnlyIfAHeartbeatFindsTheCoordinatorGone) {
    EXPECT_THAT(heldAfterALostAssignment("enable.auto.commit: false"), IsEmpty());
    EXPECT_THAT(heldAfterALostAssignment("auto.commit.interval.ms: 300"),
                ElementsAre(TopicPartition{kFirstUserTopic, 1}));
}

TEST(Poison, ASupervisedConsumerCrashesOnItAgainAndAgainUnlessItSkips) {
    Classroom room{
        .partitions = 1,
        .config = "auto.offset.reset: earliest, session.timeout.ms: 6000",
        .consumers = "{name: C0, restart-after: 2s}",
        .actions =
            "{at: 10s, do: produce, target: P0, poison: true}, {at: 11s, do: produce, target: P0, count: 5}"};
    const World crashing = room.runTo(60s);
    EXPECT_GT(eventsOf<event::ProcessingFailed>(crashing).size(), 4);
    EXPECT_EQ(crashing.ledger().totalsOf(kGroup).processed, 0);

    room.consumers = "{name: C0, on-error: skip}";
    const ConsumptionTotals skipping = room.runTo(60s).ledger().totalsOf(kGroup);
    EXPECT_EQ(skipping.processed, 5);
    EXPECT_EQ(skipping.skipped, 1);
}

} // namespace

} // namespace lab::test
