#include "models/live/additions.h"
#include "models/live/live_run.h"
#include "models/scenario/edits.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace lab::test {
namespace {

TEST(Additions, NothingNewHappensInThePast) {
    const Scenario present = Classroom{.actions = "{at: 5s, do: freeze, target: C1}"}.scenario();
    Scenario changed = present;
    addAction(changed, kStart + 1s, Signal{ProcessSignal::Kill, "C0"});
    resizeGroup(changed, changed.setup.groups[0], 4);
    const Scenario extended = withAdditionsAt(present, changed, kStart + 20s).value();
    EXPECT_EQ(extended.actions.front(), present.actions.front());
    EXPECT_EQ(extended.actions.back().at, kStart + 20s);
    EXPECT_EQ(extended.setup.groups[0].consumers[3].start, kStart + 20s);
}

TEST(Additions, ThePastStaysClosedWhileALiveRunReplaysIt) {
    const Instant start = kStart + 10h;
    LiveRun live(Classroom().scenario(), {.start = start, .end = kNever, .isStopWanted = [] {
                                              return false;
                                          }});
    EXPECT_EQ(live.settledUntil(), start - 1ms);
    live.catchUp();
    EXPECT_GE(live.settledUntil(), start - 1ms);

    Scenario changed = *live.scenario();
    addAction(changed, kStart + 1s, Signal{ProcessSignal::Kill, "C0"});
    live.extend(changed);
    EXPECT_GT(live.scenario()->actions.at(0).at, start);
}

TEST(Additions, AnyOtherChangeIsRefused) {
    const Scenario present = Classroom{.actions = "{at: 5s, do: freeze, target: C1}"}.scenario();
    EXPECT_FALSE(withAdditionsAt(present, Classroom().scenario(), kStart + 20s));
    Scenario changed = present;
    resizeGroup(changed, changed.setup.groups[0], 2);
    EXPECT_FALSE(withAdditionsAt(present, changed, kStart + 20s));
}

} // namespace
} // namespace lab::test
