#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<RebalanceCallback> callbacksOfC0After(const World& world, Duration time) {
    std::vector<RebalanceCallback> callbacks;
    for (const auto& [at, ran] : eventsOf<event::CallbackRan>(world)) {
        if (at > time && world.names().nodes[ran.member] == "C0") {
            callbacks.push_back(ran.callback);
        }
    }
    return callbacks;
}

/// C0 is frozen from 20 s, inside poll(). Its session of 45 s outlasts any thaw here.
World thawAt(const QString& time, const QString& ownConfig) {
    return Classroom{.config = "max.poll.interval.ms: 10000",
                     .consumers = "{name: C0, config: {" + ownConfig + "}}, C1",
                     .actions = "{at: 20s, do: freeze, target: C0}, {at: " + time + ", do: thaw, target: C0}"}
        .runTo(50s);
}

TEST(PollTimeout, AFreezeShorterThanThePollIntervalChangesNothing) {
    EXPECT_THAT(callbacksOfC0After(thawAt("29900ms", ""), 20s), IsEmpty());
}

TEST(PollTimeout, ADynamicMemberThatThawsTooLateLeaves) {
    const World world = thawAt("35s", "");
    const auto removals = eventsOf<event::MemberRemoved>(world);
    ASSERT_EQ(removals.size(), 1U);
    EXPECT_EQ(removals[0].second.reason, RemovalReason::PollTimeout);
    EXPECT_THAT(callbacksOfC0After(world, 20s),
                ElementsAre(RebalanceCallback::Lost, RebalanceCallback::Assigned));
}

TEST(PollTimeout, AStaticMemberThatThawsTooLateRejoinsWithoutARebalance) {
    const World world = thawAt("35s", "group.instance.id: a");
    EXPECT_THAT(callbacksOfC0After(world, 20s),
                ElementsAre(RebalanceCallback::Lost, RebalanceCallback::Assigned));
    EXPECT_EQ(world.group(kGroup)->membership().generation(), Generation{1});
}

/// C0 takes 10 s to process each batch, which is twice max.poll.interval.ms.
World slowMember(const QString& config, const QString& others) {
    return Classroom{
        .partitions = 1,
        .config = "auto.offset.reset: earliest, max.poll.interval.ms: 5000, max.poll.records: 10, " + config,
        .consumers = "{name: C0, processing-time: 1s}" + others,
        .actions = "{at: 10s, do: produce, target: P0, count: 30}"}
        .runTo(90s);
}

TEST(PollTimeout, ALoneKip848MemberGetsOnBecauseAnEmptyGroupTakesItsCommit) {
    for (const QString autoCommit : {"true", "false"}) {
        const World world = slowMember("group.protocol: consumer, enable.auto.commit: " + autoCommit, "");
        EXPECT_EQ(eventsOf<event::MemberRemoved>(world).size(), 3U);
        EXPECT_EQ(world.ledger().totalsOf(kGroup).processed, 30);
        EXPECT_EQ(world.ledger().totalsOf(kGroup).duplicates, 0);
    }
}

TEST(PollTimeout, BesideAnotherMemberItsCommitFails) {
    const World world =
        slowMember("group.protocol: consumer, enable.auto.commit: false", ", {name: C1, start: 12s}");
    EXPECT_THAT(errorsOf(world, "C0"), Contains(ErrorCode::CommitFailed));
    EXPECT_EQ(world.ledger().totalsOf(kGroup).duplicates, 10);
}

TEST(PollTimeout, ALoneClassicMemberRepeatsItsBatchForEver) {
    const ConsumptionTotals totals = slowMember("enable.auto.commit: false", "").ledger().totalsOf(kGroup);
    EXPECT_EQ(totals.processed - totals.duplicates, 10);
    EXPECT_GT(totals.duplicates, 40);
}

} // namespace
} // namespace lab::test
