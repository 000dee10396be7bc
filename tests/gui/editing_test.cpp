#include "gui/forms/edit_history.h"
#include "gui/forms/scenario_editor.h"
#include "gui/window/document.h"
#include "models/io/files.h"
#include "models/report/story_report.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/fixtures.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::HasSubstr;

TEST_F(Window, ChoosingAStrategyReplaysToTheSameMoment) {
    press("Kill C0");
    goTo(70s);
    auto* strategy = named<QComboBox>(window, "Strategy");
    for (int step = strategy->findText("cooperative-sticky", Qt::MatchEndsWith); step > 0; --step) {
        QTest::keyClick(strategy, Qt::Key_Down);
    }
    EXPECT_EQ(partitionsOf(1), "first-0..1, first-4, first-6");
    EXPECT_EQ(settled().now, kStart + 70s);
}

TEST_F(Window, TheCardOfARemovedConsumerDoesNothingDuringTheReplay) {
    Scenario without = window.session().scenario();
    without.setup.groups[0].consumers.pop_back();
    window.session().change(without);
    editor().edit({Part::Kind::Consumer, "C2"});
    answerNextQuestion(QMessageBox::Ok);
    press("Kill C2");
    EXPECT_EQ(window.session().scenario(), without);
    EXPECT_EQ(partitionsOf(0), "first-0..3");
}

TEST_F(Window, AnAddedConsumerStartsNow) {
    press("+ Consumer");
    goTo(25s);
    EXPECT_EQ(partitionsOf(3), "first-6");
    EXPECT_EQ(window.session().scenario().setup.groups[0].consumers[3].start, kStart + 20s);
}

TEST_F(Window, AFormExplainsABadValueAndThenTakesAGoodOne) {
    inNextDialog([](QDialog& form) {
        named<QLineEdit>(form, "session.timeout.ms")->setText("1000");
        form.accept();
        EXPECT_TRUE(
            named<QLabel>(form, "heartbeat.interval.ms must be lower than session.timeout.ms")->isVisible());
        named<QLineEdit>(form, "session.timeout.ms")->setText("10000");
        form.accept();
    });
    editor().changeFromNow({Part::Kind::Consumer, "C1"});
    goTo(30s);
    EXPECT_EQ(settled().findConsumer("C1")->sessionTimeout, 10s);
    EXPECT_EQ(settled().findConsumer("C0")->sessionTimeout, 45s);
}

TEST_F(Window, EachKindOfPartCanBeAddedWithItsDefaults) {
    for (const Part::Kind kind :
         {Part::Kind::Topic, Part::Kind::Producer, Part::Kind::Group, Part::Kind::Consumer}) {
        inNextDialog([](QDialog& form) { form.accept(); });
        editor().edit({.kind = kind});
    }
    const lab::Setup& setup = settled().scenario->setup;
    EXPECT_EQ(setup.producers.at(1).topic, setup.topics.at(1).name);
    EXPECT_EQ(setup.groups.at(0).consumers.size(), 4U);
    EXPECT_EQ(setup.groups.at(1).consumers.size(), 2U);
    EXPECT_EQ(named<QComboBox>(window, "Group on view")->count(), 2);
}

TEST_F(Window, ASavedFileReplaysTheSameRun) {
    openTab("Assignment");
    press("Freeze C1");
    goTo(100s);
    press("Thaw C1");
    goTo(110s);
    const QString story = StoryReport::of(settled());
    ASSERT_TRUE(window.document().saveAs(folder.filePath("run.yaml")));
    EXPECT_FALSE(window.isWindowModified());

    window.document().createNew();
    window.document().open(folder.filePath("run.yaml"));
    goTo(window.session().scenario().duration);
    EXPECT_EQ(StoryReport::of(settled()), story);
}

TEST_F(Window, ABadFileLeavesTheOpenScenarioUntouched) {
    press("Kill C0");
    const Scenario before = window.session().scenario();
    Files::write(folder.filePath("bad.yaml"), "version: 1\nduration: soon\n");
    inNextDialog([](QDialog& dialog) {
        EXPECT_THAT(dynamic_cast<QMessageBox&>(dialog).text().toStdString(),
                    HasSubstr("bad.yaml: line 2: duration"));
        dialog.accept();
    });
    window.document().open(folder.filePath("bad.yaml"));
    EXPECT_EQ(window.session().scenario(), before);
    EXPECT_EQ(settled().now, kStart + 20s);
}

TEST_F(Window, ClosingAsksAboutUnsavedActions) {
    press("Kill C0");
    answerNextQuestion(QMessageBox::Cancel);
    EXPECT_FALSE(window.close());
    answerNextQuestion(QMessageBox::Discard);
    EXPECT_TRUE(window.close());
}

TEST_F(Window, MovesEditsAndDeletesAnAction) {
    press("Kill C0");
    goTo(70s);
    drag(timeline(), onTimeline(20s, 8), onTimeline(40s, 8));
    EXPECT_NEAR(toSeconds(window.session().scenario().actions.at(0).at), 40, 0.2);
    EXPECT_THAT(narration(), HasSubstr("C0 is dead"));

    const Part action{.kind = Part::Kind::ScenarioAction};
    inNextDialog([](QDialog& dialog) {
        named<QLineEdit>(dialog, "To")->setText("c2");
        dialog.accept();
    });
    editor().edit(action);
    EXPECT_TRUE(settled().groups[0].consumers[2].isAbsent);
    editor().remove(action);
    EXPECT_TRUE(settled().scenario->actions.empty());
    trigger("Undo");
    EXPECT_TRUE(settled().groups[0].consumers[2].isAbsent);
}

} // namespace
} // namespace lab::test
