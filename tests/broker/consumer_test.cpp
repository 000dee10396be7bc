#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const ConsumerApp& programOf(const World& world, const std::string& name) {
    return *world.client(world.names().nodes.at(name)).consumer();
}

std::int64_t processed(const World& world) {
    return world.ledger().totalsOf(kGroup).processed;
}

/// One consumer reads one partition, which gets a burst of records at 10 s, when the group has settled.
Classroom solo(const QString& config, const QString& fields, int burst) {
    return {.partitions = 1,
            .config = "auto.offset.reset: earliest, " + config,
            .consumers = "{name: C0, " + fields + "}",
            .actions = QString("{at: 10s, do: produce, target: P0, count: %1}").arg(burst)};
}

TEST(Session, EndsItsTimeoutAfterTheLastHeartbeatOrCommit) {
    // The group forms at 6 s, so heartbeats come at 9, 12, 15 and 18 s, and commits at 11 and 16 s.
    for (const auto& [kill, lastHeard] : {std::pair("17s", 16s), std::pair("20s", 18s)}) {
        const World world =
            Classroom{.actions = QString("{at: %1, do: kill, target: C0}").arg(kill)}.runTo(70s);
        const auto removals = eventsOf<event::MemberRemoved>(world);
        ASSERT_EQ(removals.size(), 1U);
        EXPECT_NEAR(toSeconds(removals[0].first), toSeconds(lastHeard + 45s), 0.1);
    }
}

TEST(Session, OutlastsAShortCut) {
    const World world =
        Classroom{.producer = "rate: 10",
                  .actions = "{at: 20s, do: cut, target: C0}, {at: 40s, do: heal, target: C0}"}
            .runTo(90s);
    EXPECT_THAT(eventsOf<event::MemberRemoved>(world), IsEmpty());
    EXPECT_GT(processed(world), 890);
}

/// The group's partition is below its minimum ISR from 10 s, so the new member id cannot be stored.
TEST(StaticMember, IsLetBackInOnlyOnceItsNewIdIsStored) {
    const World world =
        Classroom{.consumers = "{name: C0, config: {group.instance.id: a}}",
                  .cluster = "min.insync.replicas: 3",
                  .actions = "{at: 10s, do: stop, target: broker-2}, {at: 12s, do: kill, target: C0},"
                             "{at: 13s, do: start, target: C0}, {at: 20s, do: start, target: broker-2}"}
            .runTo(30s);
    const auto callbacks = eventsOf<event::CallbackRan>(world);
    ASSERT_EQ(callbacks.size(), 2U);
    EXPECT_GT(callbacks[1].first, 21s);
    EXPECT_EQ(world.group(kGroup)->membership().generation(), Generation{1});
}

TEST(Fetching, ALongPollReturnsAsSoonAsARecordArrives) {
    EXPECT_EQ(processed(solo("fetch.max.wait.ms: 8000", "", 1).runTo(10050ms)), 1);
}

TEST(Fetching, FetchMinBytesHoldsRecordsBackUntilTheWaitIsOver) {
    const Classroom room = solo("fetch.min.bytes: 100000, fetch.max.wait.ms: 10000", "", 1);
    EXPECT_EQ(processed(room.runTo(12s)), 0);
    EXPECT_EQ(processed(room.runTo(14s)), 1);
}

TEST(Fetching, FetchMinBytesDoesNotHoldBackAClosedSegment) {
    Classroom room = solo("fetch.min.bytes: 100000, fetch.max.wait.ms: 10000", "", 1);
    room.topic = "segment.ms: 100";
    room.actions += ", {at: 11s, do: produce, target: P0}";
    EXPECT_EQ(processed(room.runTo(12s)), 1);
}

TEST(Fetching, ABatchLargerThanEveryLimitStillArrives) {
    EXPECT_EQ(processed(solo("fetch.max.bytes: 1, max.partition.fetch.bytes: 1", "", 1000).runTo(11s)), 1000);
}

TEST(Fetching, NoPartitionStarvesUnderASmallFetchMaxBytes) {
    const Classroom room{.config = "fetch.max.bytes: 1",
                         .consumers = "C0",
                         .actions = "{at: 10s, do: produce, target: P0, count: 7000}"};
    EXPECT_EQ(processed(room.runTo(12s)), 7000);
}

TEST(Polling, MaxPollRecordsBoundsTheBatchInHand) {
    const World world = solo("max.poll.records: 30", "processing-time: 1s", 100).runTo(10500ms);
    EXPECT_EQ(programOf(world, "C0").unprocessedRecords(), 30);
}

TEST(Polling, AnEmptyPollLastsItsTimeout) {
    const World world = Classroom{.consumers = "{name: C0, poll-timeout: 250ms}"}.runTo(10s);
    EXPECT_EQ(programOf(world, "C0").polls().empty, 40);
}

TEST(Polling, StopFinishesTheBatchInHandAndCommitsIt) {
    Classroom room = solo("", "processing-time: 1s", 5);
    room.actions += ", {at: 11s, do: stop, target: C0}";
    const World world = room.runTo(20s);
    EXPECT_EQ(processed(world), 5);
    EXPECT_EQ(world.group(kGroup)->offsets.committed({kFirstUserTopic, 0}), 5);
    EXPECT_NEAR(toSeconds(eventsOf<event::MemberRemoved>(world).at(0).first), 15, 0.1);
}

ConsumptionTotals afterKillInMidBatch(const QString& commit) {
    Classroom room = solo("enable.auto.commit: false", "processing-time: 1s, commit: " + commit, 10);
    room.actions += ", {at: 14500ms, do: kill, target: C0}, {at: 70s, do: start, target: C0}";
    return room.runTo(100s).ledger().totalsOf(kGroup);
}

TEST(Commits, AfterProcessingAKillRepeatsRecords) {
    const ConsumptionTotals totals = afterKillInMidBatch("after-processing");
    EXPECT_THAT((std::array{totals.processed, totals.duplicates, totals.skipped}), ElementsAre(14, 4, 0));
}

TEST(Commits, BeforeProcessingAKillSkipsRecords) {
    const ConsumptionTotals totals = afterKillInMidBatch("before-processing");
    EXPECT_THAT((std::array{totals.processed, totals.duplicates, totals.skipped}), ElementsAre(4, 0, 6));
}

TEST(Commits, NoneAreMadeWithCommitNever) {
    EXPECT_THAT(eventsOf<event::Committed>(solo("enable.auto.commit: false", "commit: never", 10).runTo(30s)),
                IsEmpty());
}

TEST(Commits, WithoutOneAndWithoutAResetPolicyTheProcessEnds) {
    const World world = Classroom{.config = "auto.offset.reset: none", .consumers = "C0"}.runTo(10s);
    EXPECT_THAT(errorsOf(world, "C0"), ElementsAre(ErrorCode::NoOffsetForPartition));
    EXPECT_EQ(world.client(world.names().nodes.at("C0")).process().state(), ProcessState::Crashed);
}

TEST(Groups, AFullGroupRefusesTheNextMember) {
    const World world =
        Classroom{.consumers = "C0, C1, {name: C2, start: 10s}", .cluster = "group.max.size: 2"}.runTo(20s);
    EXPECT_THAT(errorsOf(world, "C2"), ElementsAre(ErrorCode::GroupMaxSizeReached));
    EXPECT_EQ(world.group(kGroup)->membership().generation(), Generation{1});
}

TEST(Groups, TheMajorityChoosesTheStrategy) {
    const World world =
        Classroom{.config = "partition.assignment.strategy: [roundrobin, range]",
                  .consumers =
                      "{name: C0, config: {partition.assignment.strategy: [range, roundrobin]}}, C1, C2"}
            .runTo(10s);
    EXPECT_EQ(world.group(kGroup)->membership().protocol(), "roundrobin");
}

TEST(Groups, AMemberThatMissesTheRebalanceIsRemoved) {
    const World world = Classroom{.config = "max.poll.interval.ms: 10000",
                                  .consumers = "C0, {name: C1, start: 20s}",
                                  .actions = "{at: 19s, do: freeze, target: C0}"}
                            .runTo(40s);
    const auto [at, removal] = eventsOf<event::MemberRemoved>(world).at(0);
    EXPECT_EQ(removal.reason, RemovalReason::RebalanceTimeout);
    EXPECT_NEAR(toSeconds(at), 30, 0.1);
}

TEST(Groups, EachReadsEverythingAndRebalancesAlone) {
    World world(
        parse("version: 1\n"
              "topics: [{name: a, partitions: 2}, {name: b, partitions: 2}]\n"
              "producers: [{name: P, topic: a}]\n"
              "groups: [{id: one, topics: [a], consumers: [X, Y]}, {id: two, topics: [a], consumers: [Z]}]\n"
              "actions: [{at: 10s, do: produce, target: P, count: 20}, {at: 15s, do: set, target: X, topics: "
              "[b]}]"));
    world.advanceTo(kStart + 30s);
    EXPECT_EQ(world.ledger().totalsOf({"one"}).processed, 20);
    EXPECT_EQ(world.ledger().totalsOf({"two"}).processed, 20);
    EXPECT_EQ(world.group({"one"})->membership().generation(), Generation{2});
    EXPECT_EQ(world.group({"two"})->membership().generation(), Generation{1});
    EXPECT_EQ(programOf(world, "X").consumer().core().subscriptions.assigned(),
              world.metadata().partitionsOf({world.names().topics.at("b")}));
}

TEST(Consumer, ASynchronousCommitThatRunsOutOfTimeIsAnError) {
    const World world = Classroom{.partitions = 2,
                                  .config = "enable.auto.commit: false, default.api.timeout.ms: 2000",
                                  .consumers = "C0",
                                  .actions = "{at: 9s, do: cut, target: C0, from: broker-0}, {at: 10s, do: "
                                             "produce, target: P0, partition: 1}"}
                            .runTo(13s);
    EXPECT_THAT(errorsOf(world, "C0"), testing::ElementsAre(ErrorCode::RequestTimedOut));
}

TEST(Ledger, CountsEachOffsetOnce) {
    OffsetSet offsets;
    EXPECT_EQ(offsets.add(10, 20), 10);
    EXPECT_EQ(offsets.add(30, 40), 10);
    EXPECT_EQ(offsets.add(12, 18), 0);
    EXPECT_EQ(offsets.add(5, 35), 15);
    EXPECT_EQ(offsets.below(99).size, 35);
    EXPECT_EQ(offsets.below(99).end, 40);
    EXPECT_EQ(offsets.below(8).size, 3);
}

} // namespace
} // namespace lab::test
