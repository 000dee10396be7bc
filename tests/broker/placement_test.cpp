#include "models/report/story_report.h"
#include "models/story/narration.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Brokers 0 and 1 of four are alive, and one action follows.
World withTwoDeadBrokers(const QString& mode, int factor, const QString& action) {
    return runTo(parse(filled("version: 1\n"
                              "cluster: {brokers: 4, controller: %1, down: [2, 3]}\n"
                              "topics: [{name: first, partitions: 1, replication-factor: %2}]\n"
                              "actions: [{at: 5s, %3}]",
                              mode, factor, action)),
                 10s);
}

const QString kGrow = "do: add-partitions, topic: first, partitions: 5";

std::vector<ErrorCode> rejections(const World& world) {
    std::vector<ErrorCode> errors;
    for (const auto& [at, rejected] : eventsOf<event::ActionRejected>(world)) {
        errors.push_back(std::get<ErrorCode>(rejected.reason));
    }
    return errors;
}

TEST(Placement, ZooKeeperModeUsesLiveBrokersOnly) {
    const World world = withTwoDeadBrokers("zookeeper", 2, kGrow);
    for (std::int32_t number = 1; number < 5; ++number) {
        EXPECT_THAT(world.metadata().find({kFirstUserTopic, number})->replicas,
                    testing::UnorderedElementsAre(BrokerId{0}, BrokerId{1}));
    }
}

TEST(Placement, ZooKeeperModeRefusesIfTheyAreTooFew) {
    const World world = withTwoDeadBrokers("zookeeper", 3, kGrow);
    EXPECT_THAT(rejections(world), ElementsAre(ErrorCode::InvalidReplicationFactor));
    EXPECT_EQ(world.metadata().partitionCount(kFirstUserTopic), 1);
}

TEST(Placement, KraftFillsUpWithFencedBrokersBehindTheLiveOnes) {
    const World world = withTwoDeadBrokers("kraft", 3, kGrow);
    for (std::int32_t number = 1; number < 5; ++number) {
        const PartitionMetadata& state = *world.metadata().find({kFirstUserTopic, number});
        EXPECT_EQ(state.leader, state.replicas.front());
        EXPECT_EQ(state.isr.size(), 2U);
        EXPECT_EQ(state.replicas.size(), 3U);
    }
}

TEST(Placement, OnlyKraftStartsAReassignmentToADeadBroker) {
    const QString move = "do: reassign, partition: first-0, replicas: [0, 3]";
    EXPECT_THAT(rejections(withTwoDeadBrokers("zookeeper", 1, move)),
                ElementsAre(ErrorCode::InvalidReplicaAssignment));
    EXPECT_THAT(rejections(withTwoDeadBrokers("kraft", 1, move)), IsEmpty());
}

TEST(Placement, ATopicThatCannotBeCreatedOnFirstUseIsToldOnceAndComesWithItsBroker) {
    const World world = runTo(parse(R"(version: 1
cluster: {brokers: 2, controller: zookeeper, down: [1], config: {default.replication.factor: 2}}
producers: [{name: P0, topic: first, rate: 1}]
actions: [{at: 20s, do: start, target: broker-1}])"),
                              30s);
    const auto refusals = eventsOf<event::TopicNotCreated>(world);
    ASSERT_EQ(refusals.size(), 1U);
    EXPECT_EQ(refusals[0].second.availableBrokers, 1);
    EXPECT_GT(eventsOf<event::PartitionsCreated>(world).at(0).first, 20s);
}

TEST(Placement, APartitionThatStartsOfflineIsLedByAnyMemberOfItsLastIsr) {
    const World world = runTo(parse(R"(version: 1
cluster: {brokers: 3, down: [1, 2]}
topics: [{name: first, replicas: [[0, 1, 2]], isr: [[1, 2]]}]
actions: [{at: 5s, do: start, target: broker-2}])"),
                              10s);
    EXPECT_EQ(world.metadata().leaderOf({kFirstUserTopic, 0}), BrokerId{2});
}

Scenario oneBroker(const QString& config, const QString& groupState = "consumers: [C0]") {
    return parse(filled("version: 1\n"
                        "cluster: {brokers: 1, config: {%1}}\n"
                        "topics: [{name: first}]\n"
                        "producers: [{name: P0, topic: first, rate: 5}]\n"
                        "groups: [{id: test, topics: [first], %2}]",
                        config, groupState));
}

TEST(OffsetsTopic, TheDefaultFactorIsCappedAtTheNumberOfBrokers) {
    EXPECT_GT(runTo(oneBroker(""), 20s).ledger().totalsOf(kGroup).processed, 0);
}

TEST(OffsetsTopic, AnExplicitFactorThatIsTooHighLeavesTheGroupWithoutACoordinator) {
    for (const QString state :
         {"consumers: [C0]", "committed: {first-0: 0}, consumers: [{name: C0, owns: [first-0]}]"}) {
        const SharedSnapshot snapshot =
            snapshotOf(oneBroker("offsets.topic.replication.factor: 3", state), 60s);
        const GroupView& group = snapshot->groups.at(0);
        EXPECT_EQ(group.coordinator, std::nullopt);
        EXPECT_EQ(group.totals.processed, 0);
        const auto saysWhy =
            AllOf(HasSubstr("needs 3 replicas (offsets.topic.replication.factor)"), HasSubstr("1 broker"));
        EXPECT_THAT(Narration::of(*snapshot, group).toStdString(), saysWhy);
        EXPECT_THAT(StoryReport::of(*snapshot).toStdString(), saysWhy);
    }
}

/// The group's records are lost with the only replica that had them.
TEST(OffsetsTopic, AHeartbeatToACoordinatorThatLacksTheGroupGetsGroupIdNotFound) {
    const Scenario scenario = parse(R"(version: 1
cluster: {brokers: 2, down: [1], config: {unclean.leader.election.enable: true}}
topics: [{name: first}]
groups: [{id: test, topics: [first], config: {group.protocol: consumer, enable.auto.commit: false}, consumers: [C0]}]
actions:
  - {at: 10s, do: kill, target: broker-0}
  - {at: 11s, do: start, target: broker-1})");
    const SharedSnapshot snapshot = snapshotOf(scenario, 25s);
    EXPECT_EQ(snapshot->findConsumer("C0")->failure, ErrorCode::GroupIdNotFound);
}

} // namespace
} // namespace lab::test
