#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

/// Why each action was refused, in order.
std::vector<ErrorCode> refusalsIn(const World& world) {
    std::vector<ErrorCode> errors;
    for (const Event& event : world.events()) {
        if (const auto* rejected = event.as<event::ActionRejected>()) {
            errors.push_back(std::get<ErrorCode>(rejected->reason));
        }
    }
    return errors;
}

std::int32_t partitionsOfFirst(const World& world) {
    return world.metadata().partitionCount(world.names().topics.at("first"));
}

TEST(Administrator, AnActionIsARequestThatIsAnsweredMillisecondsLater) {
    World world = Classroom{.actions = "{at: 5s, do: add-partitions, topic: first, partitions: 9}"}.runTo(5s);
    EXPECT_EQ(partitionsOfFirst(world), 7);
    EXPECT_THAT(eventsOf<event::ActionTaken>(world), IsEmpty());

    world.advanceTo(kStart + 5010ms);
    EXPECT_EQ(partitionsOfFirst(world), 9);
    EXPECT_THAT(eventsOf<event::ActionTaken>(world), SizeIs(1));
}

TEST(Administrator, TurnsToABrokerThatAnswers) {
    const World world = Classroom{.actions = "{at: 5s, do: freeze, target: broker-0}, "
                                             "{at: 5s, do: cut, target: broker-1, from: controller}, "
                                             "{at: 5s, do: add-partitions, topic: first, partitions: 9}"}
                            .runTo(5010ms);
    EXPECT_EQ(partitionsOfFirst(world), 9);
}

TEST(Administrator, NeedsABrokerEvenThoughTheQuorumIsUp) {
    const World world =
        Classroom{.actions = "{at: 5s, do: kill, target: broker-0}, {at: 5s, do: kill, target: broker-1}, "
                             "{at: 5s, do: freeze, target: broker-2}, {at: 5s, do: elect-preferred}"}
            .runTo(6s);
    EXPECT_THAT(refusalsIn(world), ElementsAre(ErrorCode::BrokerNotAvailable));
}

TEST(Administrator, AFrozenControllerDoesNotCarryOutLaterWhatWasRefused) {
    Scenario scenario = Classroom{.actions = "{at: 5s, do: freeze, target: broker-0}, "
                                             "{at: 5s, do: add-partitions, topic: first, partitions: 9}, "
                                             "{at: 6s, do: thaw, target: broker-0}"}
                            .scenario();
    scenario.setup.cluster.controller = ControllerMode::ZooKeeper;
    World world(scenario);
    world.advanceTo(kStart + 10s);
    EXPECT_THAT(refusalsIn(world), ElementsAre(ErrorCode::NotController));
    EXPECT_EQ(partitionsOfFirst(world), 7);
}

TEST(Administrator, AConsumerThatStartsAfterAResetFindsIt) {
    const World world = Classroom{.producer = "rate: 10",
                                  .consumers = "C0",
                                  .actions = "{at: 10s, do: stop, target: C0}, "
                                             "{at: 15s, do: reset-offsets, group: test, to: earliest}, "
                                             "{at: 15s, do: start, target: C0}"}
                            .runTo(25s);
    EXPECT_THAT(refusalsIn(world), IsEmpty());
    EXPECT_GT(world.ledger().totalsOf(kGroup).duplicates, 0);
}

TEST(Administrator, ALaterActionWaitsForAllThatAreQueued) {
    QStringList actions;
    for (int total = 8; total <= 40; ++total) {
        actions << filled("{at: 5s, do: add-partitions, topic: first, partitions: %1}", total);
    }
    actions << "{at: 5s, do: produce, target: P0, partition: 39}";
    EXPECT_THAT(refusalsIn(Classroom{.actions = actions.join(", ")}.runTo(6s)), IsEmpty());
}

TEST(Administrator, ClientsThatStartAtTheSameMomentWaitForIt) {
    const World world = Classroom{.consumers = "C0",
                                  .actions = "{at: 0s, do: reset-offsets, group: test, to: 0}, "
                                             "{at: 0s, do: add-partitions, topic: first, partitions: 9}"}
                            .runTo(10s);
    EXPECT_THAT(refusalsIn(world), IsEmpty());
    EXPECT_THAT(eventsOf<event::CallbackRan>(world).back().second.partitions, SizeIs(9));
}

TEST(Administrator, AResetIsRefusedWhileAPartitionHasNoLeader) {
    const World world =
        runTo(parse("version: 1\n"
                    "topics: [{name: first, replicas: [[0], [1]]}]\n"
                    "groups: [{id: test, topics: [first], consumers: [C0]}]\n"
                    "actions: [{at: 8s, do: stop, target: C0}, {at: 9s, do: kill, target: broker-1},\n"
                    "  {at: 30s, do: reset-offsets, group: test, to: earliest}]\n"),
              31s);
    EXPECT_THAT(refusalsIn(world), ElementsAre(ErrorCode::LeaderNotAvailable));
}

TEST(Administrator, EachReassignmentOfAMomentGetsItsOwnAnswer) {
    const World world = Classroom{.actions = "{at: 5s, do: reassign, partition: first-0, replicas: [1, 2]}, "
                                             "{at: 5s, do: reassign, partition: first-1, replicas: [1, 7]}, "
                                             "{at: 5s, do: reassign, partition: first-2, replicas: [0]}"}
                            .runTo(5010ms);
    EXPECT_THAT(refusalsIn(world), ElementsAre(ErrorCode::InvalidReplicaAssignment));
    EXPECT_THAT(eventsOf<event::ActionTaken>(world), SizeIs(2));
}

} // namespace

} // namespace lab::test
