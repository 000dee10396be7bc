#include "broker/core/sorted_partitions.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group_records.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const QString kConsumerProtocol = "group.protocol: consumer, auto.offset.reset: earliest";

/// Four consumers come and go, and a broker dies and returns.
Classroom restlessRoom(Random& random) {
    Classroom room{.partitions = 3 + random.below(8),
                   .producer = "rate: 5",
                   .config =
                       kConsumerProtocol + (random.below(2) == 0 ? ", group.remote.assignor: range" : ""),
                   .consumers = "C0, C1, C2, C3"};
    QStringList actions;
    for (int count = 0; count < 5; ++count) {
        const int consumer = random.below(4);
        const int second = 3 + random.below(50);
        const auto [blow, cure] =
            std::array{std::pair("kill", "start"), std::pair("stop", "start"), std::pair("freeze", "thaw"),
                       std::pair("cut", "heal")}[random.below(4)];
        actions << filled("{at: %1s, do: %2, target: C%3}", second, blow, consumer)
                << filled("{at: %1s, do: %2, target: C%3}", second + 1 + random.below(60), cure, consumer);
    }
    const int second = 3 + random.below(50);
    actions << filled("{at: %1s, do: kill, target: broker-0}, {at: %2s, do: start, target: broker-0}", second,
                      second + 20);
    room.actions = actions.join(", ");
    return room;
}

/// Whether no partition is assigned to, or being revoked from, two members.
bool hasSingleOwners(const World& world) {
    std::set<TopicPartition> held;
    const CoordinatedGroup* group = world.group(kGroup);
    for (const MemberStatus& member :
         group != nullptr ? group->membership().members() : std::vector<MemberStatus>()) {
        for (const TopicPartition partition : together(member.assignment, member.revoking())) {
            if (!held.insert(partition).second) {
                return false;
            }
        }
    }
    return true;
}

TEST(ConsumerGroup, NeverGivesAPartitionToTwoAndSettlesOnItsTarget) {
    Random random(1, "restless");
    for (int round = 0; round < 25; ++round) {
        const Classroom room = restlessRoom(random);
        SCOPED_TRACE(room.yaml().toStdString());
        World world(room.scenario());
        for (Instant time = kStart; time < kStart + 200s; time += 250ms) {
            world.advanceTo(time);
            ASSERT_TRUE(hasSingleOwners(world)) << toSeconds(time);
        }
        const Group& group = world.group(kGroup)->membership();
        ASSERT_EQ(group.state(), GroupState::Stable);
        std::size_t owned = 0;
        for (const MemberStatus& member : group.members()) {
            EXPECT_EQ(world.client(member.node).consumer()->consumer().core().subscriptions.assigned(),
                      member.target);
            owned += member.assignment.size();
        }
        EXPECT_EQ(owned, static_cast<std::size_t>(room.partitions));
        EXPECT_EQ(world.ledger().totalsOf(kGroup).skipped, 0);
    }
}

TEST(ConsumerGroup, ACommitDoesNotRenewTheSession) {
    const Classroom room{.producer = "rate: 10",
                         .config = kConsumerProtocol + ", auto.commit.interval.ms: 100",
                         .actions = "{at: 24s, do: kill, target: C0}"};
    const auto removals = eventsOf<event::MemberRemoved>(room.runTo(80s));
    ASSERT_EQ(removals.size(), 1U);
    EXPECT_NEAR(toSeconds(removals[0].first), 65, 0.1);
}

TEST(ConsumerGroup, AutomaticCommitsDoNotPileUpInFrontOfHeartbeats) {
    World world(Classroom{.config = kConsumerProtocol + ", auto.commit.interval.ms: 0", .consumers = "C0"}
                    .scenario());
    world.advanceTo(kStart + 150s);
    EXPECT_THAT(eventsOf<event::MemberRemoved>(world), IsEmpty());
}

TEST(ConsumerGroup, TheBrokerSetsTheSessionAndTheMemberDoesNot) {
    const Classroom room{.config = kConsumerProtocol + ", session.timeout.ms: 6000",
                         .cluster = "group.consumer.session.timeout.ms: 20000",
                         .actions = "{at: 21s, do: kill, target: C0}"};
    EXPECT_NEAR(toSeconds(eventsOf<event::MemberRemoved>(room.runTo(60s)).at(0).first), 40, 0.1);
}

TEST(ConsumerGroup, RefusesAnUnknownAssignorAndOneMemberTooMany) {
    EXPECT_THAT(
        errorsOf(Classroom{.config = kConsumerProtocol + ", group.remote.assignor: sticky"}.runTo(5s), "C0"),
        ElementsAre(ErrorCode::UnsupportedAssignor));
    const World full = Classroom{.config = kConsumerProtocol,
                                 .consumers = "C0, {name: C1, start: 1s}",
                                 .cluster = "group.consumer.max.size: 1"}
                           .runTo(5s);
    EXPECT_THAT(errorsOf(full, "C0"), IsEmpty());
    EXPECT_THAT(errorsOf(full, "C1"), ElementsAre(ErrorCode::GroupMaxSizeReached));
}

/// The group's partition is below its minimum ISR from 10 s until broker-2 is back, after 71 s.
TEST(ConsumerGroup, DoesNotChangeWhileItsRecordsCannotBeWritten) {
    const Classroom room{.config = kConsumerProtocol,
                         .consumers = "C0, C1, {name: C2, start: 15s}",
                         .cluster = "min.insync.replicas: 3",
                         .actions = "{at: 10s, do: stop, target: broker-2}, {at: 12s, do: kill, target: C1},"
                                    "{at: 70s, do: start, target: broker-2}"};
    const World stuck = room.runTo(70s);
    EXPECT_EQ(stuck.group(kGroup)->membership().generation(), Generation{2});
    EXPECT_THAT(errorsOf(stuck, "C2"), ElementsAre(ErrorCode::CoordinatorNotAvailable));

    const World mended = room.runTo(90s);
    EXPECT_EQ(eventsOf<event::MemberJoined>(mended).size(), 3U);
    EXPECT_EQ(eventsOf<event::MemberRemoved>(mended).size(), 1U);
    EXPECT_EQ(mended.group(kGroup)->membership().state(), GroupState::Stable);
}

TEST(ConsumerGroup, AnEmptyOneIsDeletedWithItsLastCommit) {
    const World world =
        Classroom{.config = kConsumerProtocol,
                  .consumers = "C0",
                  .cluster = "offsets.retention.minutes: 1, offsets.retention.check.interval.ms: 10000",
                  .actions = "{at: 10s, do: stop, target: C0}"}
            .runTo(100s);
    EXPECT_EQ(world.group(kGroup), nullptr);
    EXPECT_THAT(
        readGroups(world.latestReplica(world.metadata().offsetsPartitionOf(kGroup))->log(), world.names()),
        IsEmpty());
}

TEST(ConsumerGroup, WritesAMembersAssignmentByKafkasSchema) {
    ConsumerGroupRecords records({"g"});
    ConsumerGroupMember member{GroupMember{.id = {"m"}, .assignment = {{kFirstUserTopic, 2}}}};
    member.reconciliation = {{4}, {3}, Reconciliation::State::UnreleasedPartitions};
    records.addAssignment(member);
    const Payload record = records.take().at(0);
    EXPECT_EQ(QByteArray::fromStdString(*record.key).toHex().toStdString(), "0008"
                                                                            "000167"
                                                                            "00016d");
    // The version, both epochs and the state; one topic with one partition; nothing to revoke; no tagged
    // fields.
    EXPECT_EQ(QByteArray::fromStdString(*record.value).toHex().toStdString(),
              "0000"
              "00000004"
              "00000003"
              "02"
              "02"
              "4c6162546f7049630000000000000003"
              "02"
              "00000002"
              "00"
              "01"
              "00");
}

} // namespace

} // namespace lab::test
