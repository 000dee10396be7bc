#include "gui/lesson/lesson_faults.h"
#include "gui/lesson/present_view.h"
#include "gui/theme/preferences.h"
#include "gui/views/flow/flow_view.h"
#include "gui/views/replicas/replicas_view.h"
#include "gui/window/document.h"
#include "gui/window/story_panel.h"
#include "gui/window/view_rail.h"
#include "gui/window/view_tabs.h"
#include "models/io/files.h"
#include "tests/gui/text_audit.h"
#include "tests/gui/window_fixture.h"

#include <QLineEdit>

namespace lab::test {

namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class FlowWindow : public Window {
protected:
    ~FlowWindow() override { preferMotion(true); }

    FlowView& flow() const { return *window.findChild<FlowView*>(); }
    ViewTabs& tabs() const { return *window.findChild<ViewTabs*>(); }
    const Watch& watch() { return window.session().watch(); }

    /// Clicks down a column of the view, from its top, until a click has the wanted effect.
    QPoint clickDownUntil(QWidget& view, int x, const std::function<bool()>& hasEffect) {
        for (int y = 0; y < view.height(); y += 6) {
            QTest::mouseClick(&view, Qt::LeftButton, {}, {x, y});
            settled();
            if (hasEffect()) {
                return {x, y};
            }
        }
        ADD_FAILURE() << "no click has the effect";
        return {};
    }

    /// The window is made anew a moment after some commands.
    void rebuildBy(const QString& command) {
        trigger(command);
        QTest::qWait(50);
        settled();
    }
};

TEST_F(FlowWindow, OpensOnFlowWhichSaysWhatAKillWillRepeat) {
    ASSERT_TRUE(flow().isVisible());
    press("Kill C0");
    goTo(30s);
    EXPECT_THAT(flow().accessibleDescription().toStdString(),
                AllOf(HasSubstr("Nobody reads first-0..2"), HasSubstr("will be repeated")));
    goTo(71s);
    EXPECT_THAT(flow().accessibleDescription().toStdString(),
                AllOf(Not(HasSubstr("Nobody")), HasSubstr("processed again")));
}

TEST_F(FlowWindow, NextEventGoesThroughARebalanceUntilThePictureShowsItsEnd) {
    press("Kill C0");
    goTo(60s);
    QStringList painted;
    for (int step = 0; step < 14; ++step) {
        press("Next event");
        painted << textsIn(flow());
    }
    for (const char* text : {"JoinGroup", "SyncGroup", "18 records processed again"}) {
        EXPECT_TRUE(painted.contains(text)) << text;
    }
}

TEST_F(FlowWindow, AnExampleOpensOnTheViewThatShowsIt) {
    trigger("Compaction");
    EXPECT_EQ(tabs().chartOnView().type, viewType("log"));
    trigger("Two groups and their commits");
    EXPECT_TRUE(flow().isVisible());
}

TEST_F(FlowWindow, ASearchDoesNotMakeTheTopicSeemSmaller) {
    tabs().setSearch("C1");
    EXPECT_TRUE(textsIn(flow()).contains("2 of 7 partitions"));
}

TEST_F(FlowWindow, AClickFollowsARecordAndAnotherStops) {
    const QPoint record =
        clickDownUntil(flow(), flow().width() * 2 / 5, [this] { return watch().record.has_value(); });
    EXPECT_EQ(watch().record->partition, (PartitionName{"first", 0}));
    goTo(20s);
    EXPECT_THAT(note(), AllOf(HasSubstr("it was the turn of partition 0 of 7"), HasSubstr("sent by P0"),
                              HasSubstr("processed by C0")));
    QTest::qWait(30);
    QTest::mouseClick(&flow(), Qt::LeftButton, {}, record);
    EXPECT_EQ(watch().record, std::nullopt);
}

TEST_F(FlowWindow, ATypedRecordTravelsMarked) {
    press("Send…");
    QDialog& form = *flow().findChild<QDialog*>();
    named<QLineEdit>(form, "Value")->setText("你好");
    QTest::keyClick(named<QLineEdit>(form, "Value"), Qt::Key_Return);
    const auto isTypedOn = [this](RecordsTransit::Kind kind) {
        return std::ranges::any_of(settled().flow->transits.records, [kind](const RecordsTransit& transit) {
            return transit.kind == kind && transit.typed;
        });
    };
    goTo(20'250ms);
    EXPECT_TRUE(isTypedOn(RecordsTransit::Kind::Produce));
    goTo(20'750ms);
    EXPECT_FALSE(isTypedOn(RecordsTransit::Kind::Produce));
    EXPECT_TRUE(isTypedOn(RecordsTransit::Kind::Fetch));
    EXPECT_EQ(settled().scenario->actions.size(), 1U);
}

TEST_F(FlowWindow, APictureFollowsFromTheClockAlone) {
    goTo(21'300ms);
    const QImage onTheWayThere = flow().grab().toImage();
    goTo(21'400ms);
    EXPECT_NE(flow().grab().toImage(), onTheWayThere);
    goTo(70s);
    goTo(21'300ms);
    EXPECT_EQ(flow().grab().toImage(), onTheWayThere);
}

TEST_F(FlowWindow, MotionCanBeTurnedOff) {
    EXPECT_TRUE(tabs().chartData().hasMotion);
    rebuildBy("Motion");
    EXPECT_FALSE(tabs().chartData().hasMotion);
    EXPECT_FALSE(prefersMotion());
    EXPECT_EQ(settled().now, kStart + 20s);
}

TEST_F(FlowWindow, ANewClusterIsEmptyAndOffersWhatItLacks) {
    window.document().createNew();
    EXPECT_TRUE(settled().scenario->title.empty());
    EXPECT_TRUE(settled().scenario->setup.topics.empty());
    ASSERT_TRUE(window.document().saveAs(folder.filePath("empty.yaml")));
    EXPECT_TRUE(ScenarioFile::load(folder.filePath("empty.yaml")).scenario.setup.topics.empty());
    for (const char* button : {"Add a topic…", "+ Producer…", "+ Group…"}) {
        inNextDialog([](QDialog& form) { form.accept(); });
        press(button);
    }
    window.session().setPlaying(false);
    goTo(20s);
    ASSERT_EQ(settled().groups.size(), 1U);
    EXPECT_GT(settled().groups[0].partitions.at(0).committed, 0);
}

TEST_F(FlowWindow, EveryPanelCanBeHidden) {
    const QSize usual = tabs().size();
    for (const char* panel : {"Timeline", "Narration", "List of views"}) {
        trigger(panel);
    }
    QTest::qWait(30);
    EXPECT_FALSE(timeline()->isVisible());
    EXPECT_FALSE(window.findChild<StoryPanel*>()->isVisible());
    EXPECT_FALSE(window.findChild<ViewRail*>()->isVisible());
    EXPECT_GT(tabs().width(), usual.width() + 300);
    EXPECT_GT(tabs().height(), usual.height() + 150);
}

TEST_F(FlowWindow, TheTimelineFoldsAwayWhereItAddsNothing) {
    EXPECT_TRUE(timeline()->isVisible());
    press("Setup");
    EXPECT_FALSE(timeline()->isVisible());
    press("Flow");
    EXPECT_TRUE(timeline()->isVisible());
}

TEST_F(FlowWindow, TheConsolesTakeTheTimelinesPlace) {
    press("Consoles");
    QTest::qWait(30);
    EXPECT_FALSE(timeline()->isVisible());
    EXPECT_EQ(settled().consoles.size(), 3U);
    press("Timeline");
    EXPECT_TRUE(timeline()->isVisible());
    EXPECT_TRUE(settled().consoles.empty());
}

TEST_F(FlowWindow, APresentationKeepsTheButtonsAndReachesEveryView) {
    rebuildBy("Present");
    press("Kill C0");
    goTo(25s);
    press("Restart C0");
    press("Close C1");
    EXPECT_EQ(settled().scenario->actions.size(), 3U);
    std::set<int> reached;
    for (int tab = 0; tab < tabs().count(); ++tab) {
        QTest::keyClick(window.findChild<PresentView*>(), Qt::Key_Tab);
        reached.insert(tabs().currentIndex());
    }
    EXPECT_EQ(std::ssize(reached), tabs().count());
}

TEST_F(FlowWindow, APresentationCanStartBeforeTheFirstSnapshot) {
    MainWindow fresh(ScenarioFile::classicExperiment());
    fresh.show();
    fresh.present();
    EXPECT_TRUE(QTest::qWaitFor([&] { return textsIn(fresh).contains("Topic first"); }, kLongestWaitMs));
}

TEST_F(FlowWindow, APresentationTellsTheStoryOfAClickedRecord) {
    rebuildBy("Present");
    clickDownUntil(flow(), flow().width() * 2 / 5, [this] { return watch().record.has_value(); });
    EXPECT_THAT(textsIn(*window.findChild<PresentView*>()).join(' ').toStdString(), HasSubstr("sent by P0"));
}

TEST_F(FlowWindow, AClickShowsAPartitionsReplicasRecordByRecord) {
    press("Replicas");
    QTest::qWait(30);
    clickDownUntil(*window.findChild<ReplicasView*>(), 50, [this] { return watch().replicasOf.has_value(); });
    EXPECT_EQ(watch().replicasOf, (PartitionName{"first", 0}));
    EXPECT_EQ(settled().replicaLogs.size(), 3U);
    press("All partitions");
    EXPECT_TRUE(settled().replicaLogs.empty());
}

TEST_F(FlowWindow, ALessonHighlightsPartsOfFlowAndOfTheReplicas) {
    Files::write(folder.filePath("mine.yaml"), R"(
version: 1
title: Mine
topics: [{name: first, partitions: 2, replication-factor: 3}]
producers: [{name: P0, topic: first, rate: 2}]
groups: [{id: test, topics: [first], config: {auto.offset.reset: earliest}, consumers: [C0]}]
steps:
  - wait: 15s
    view: {chart: flow, partition: first-1, offset: 2}
    highlight: [P0, C0, first-0, first-1@2, state, commit, position, lag, coordinator, offsets]
    say: One.
  - view: {chart: replicas, partition: first-1}
    highlight: [HW, LEO]
    say: Two.
)");
    window.document().open(folder.filePath("mine.yaml"));
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.lessons().isOpen(); }, kLongestWaitMs));
    settled();
    EXPECT_TRUE(faultsOf(*window.lessons().playthrough()).empty());
    EXPECT_TRUE(flow().isVisible());
    EXPECT_EQ(watch().record, (RecordAddress{{"first", 1}, 2}));
}

} // namespace

} // namespace lab::test
