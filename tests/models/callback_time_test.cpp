#include "models/compare/run_figures.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <QString>
#include <gmock/gmock.h>

#include <utility>

namespace lab::test {

namespace {

/// C0, C1 and C2 take 1 s to take on a partition and 2 s to give one up. C2 closes at 30 s.
Classroom withSlowCallbacks(const QString& config) {
    const QString times = "assign-time: 1s, revoke-time: 2s";
    return {.partitions = 6,
            .producer = "rate: 10",
            .config = config,
            .consumers = filled("{name: C0, %1}, {name: C1, %1}, {name: C2, %1}", times),
            .actions = "{at: 30s, do: stop, target: C2}",
            .kafka = "4.2"};
}

Duration firstRemovalIn(const World& world) {
    return eventsOf<event::MemberRemoved>(world).front().first;
}

TEST(CallbackTime, AClosingMemberLeavesOnlyAfterItHasGivenUpItsPartitions) {
    for (const char* config : {"group.protocol: classic", "group.protocol: consumer"}) {
        EXPECT_THAT(firstRemovalIn(withSlowCallbacks(config).runTo(40s)),
                    testing::AllOf(testing::Ge(34s), testing::Lt(34'100ms)))
            << config;
    }
}

TEST(CallbackTime, AConsumerReadsNoneOfItsPartitionsMeanwhile) {
    const Classroom room{.partitions = 3, .producer = "rate: 10", .consumers = "{name: C0, assign-time: 2s}"};
    const Duration assigned = eventsOf<event::CallbackRan>(room.runTo(10s)).front().first;
    const SharedSnapshot during = room.snapshotAt(assigned + 5'999ms);
    EXPECT_EQ(during->groups[0].totals.processed, 0);
    EXPECT_EQ(during->groups[0].consumers[0].activity, Activity::InCallback);
    EXPECT_TRUE(during->groups[0].history.lanes.empty());
    const SharedSnapshot after = room.snapshotAt(assigned + 7s);
    EXPECT_GT(after->groups[0].totals.processed, 0);
    EXPECT_EQ(after->groups[0].history.lanes.begin()->second.front().from, kStart + assigned + 6s);
}

TEST(CallbackTime, EagerMembersPayForAllTheirPartitionsAndOthersOnlyForThoseThatMove) {
    const auto unreadUnder = [](const QString& config) {
        const SharedSnapshot run = withSlowCallbacks(config).snapshotAt(70s);
        return toSeconds(RunFigures::of({run, run->groups.data()}, kStart + 30s).unread);
    };
    // C2's two wait 4 s for its callback, up to a heartbeat, 4 s for the others' and 3 s to be taken on. The
    // other four wait 7 s.
    EXPECT_THAT(unreadUnder("partition.assignment.strategy: range"),
                testing::AllOf(testing::Ge(50), testing::Le(63)));
    // Each survivor stops its own two for only 1 s.
    EXPECT_THAT(unreadUnder("partition.assignment.strategy: cooperative-sticky"),
                testing::AllOf(testing::Ge(14), testing::Le(21)));
    EXPECT_THAT(unreadUnder("group.protocol: consumer"), testing::AllOf(testing::Ge(14), testing::Le(25)));
}

TEST(CallbackTime, CountsAgainstThePollInterval) {
    const World world = Classroom{.partitions = 3,
                                  .config = "max.poll.interval.ms: 5000",
                                  .consumers = "{name: C0, assign-time: 2s}"}
                            .runTo(12s);
    ASSERT_FALSE(eventsOf<event::MemberRemoved>(world).empty());
    EXPECT_EQ(eventsOf<event::MemberRemoved>(world).front().second.reason, RemovalReason::PollTimeout);
}

TEST(CallbackTime, IsSavedWithTheScenario) {
    const ConsumerSpec consumer =
        ScenarioFile::validated(withSlowCallbacks({}).scenario()).setup.groups[0].consumers[0];
    EXPECT_EQ(std::pair(consumer.assignTime, consumer.revokeTime), std::pair(1000ms, 2000ms));
}

} // namespace

} // namespace lab::test
