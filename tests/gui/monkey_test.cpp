#include "gui/theme/theme.h"
#include "models/report/story_report.h"
#include "tests/campaign/random_scenario.h"
#include "tests/gui/monkey.h"
#include "tests/gui/window_fixture.h"

namespace lab::test {

namespace {

/// LAB_MONKEY_SEED and LAB_MONKEY_MOVES ask for another or a longer run.
int fromEnvironment(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

class RandomUse : public Window, public testing::WithParamInterface<int> {
protected:
    ~RandomUse() override {
        Languages::use(Language::English);
        theme::applyToWidgets(theme::Theme::Light);
    }
};

TEST_P(RandomUse, LeavesTheWindowShowingItsScenario) {
    const int seed = fromEnvironment("LAB_MONKEY_SEED", 0) + GetParam();
    window.session().open(randomScenario(seed));
    goTo(20s);

    Monkey(window, seed).makeMoves(fromEnvironment("LAB_MONKEY_MOVES", 150));

    window.lessons().close();
    window.session().setPlaying(false);
    const Snapshot& shown = settled();
    const Scenario& scenario = window.session().scenario();
    EXPECT_EQ(ScenarioFile::validated(scenario), scenario);
    EXPECT_EQ(StoryReport::of(shown), StoryReport::of(*snapshotOf(scenario, shown.now - kStart)));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomUse, testing::Values(1, 2));

} // namespace

} // namespace lab::test
