#include "models/report/story_report.h"
#include "models/run/run.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace lab::test {
namespace {

class Story : public testing::TestWithParam<std::string> {
protected:
    static QString path(const char* suffix) {
        return sourcePath("tests/data/stories/" + QString::fromStdString(GetParam()) + suffix);
    }

    Scenario scenario = parse(readFile(path(".yaml")));
    Instant end = kStart + scenario.duration;
};

TEST_P(Story, TellsTheRecordedStory) {
    lab::Run run(std::make_shared<const Scenario>(scenario));
    run.advanceTo(end);
    expectMatchesFile(StoryReport::of(*takeSnapshot(run)), path(".txt"));
}

TEST_P(Story, ACopyRunsOnExactlyAsTheOriginal) {
    World straight(scenario);
    straight.advanceTo(end);

    // Each copy outlives its original, so a pointer from one into the other would dangle.
    auto world = std::make_unique<World>(scenario);
    for (Instant time = kStart; time < end; time += 997ms) {
        world->advanceTo(time);
        auto copy = std::make_unique<World>(*world);
        world->advanceTo(time + 5s);
        world = std::move(copy);
    }
    world->advanceTo(end);
    EXPECT_EQ(reportOf(scenario, *world), reportOf(scenario, straight));
}

TEST_P(Story, ActionsTakenLiveGiveTheSameRunAsFromAFile) {
    World straight(scenario);
    straight.advanceTo(end);

    Scenario live = scenario;
    live.actions.clear();
    World world(live);
    for (const TimedAction& action : scenario.actions) {
        world.advanceTo(action.at);
        live.actions.push_back(action);
        ASSERT_TRUE(world.adoptActions(live.actions));
    }
    world.advanceTo(end);
    EXPECT_EQ(reportOf(scenario, world), reportOf(scenario, straight));
}

INSTANTIATE_TEST_SUITE_P(All, Story, testing::ValuesIn(dataFileNames("stories", "*.yaml")), kNameOfFileTest);

} // namespace
} // namespace lab::test
