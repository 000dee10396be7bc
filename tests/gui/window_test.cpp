#include "gui/charts/timeline_plot.h"
#include "gui/export/export_dialog.h"
#include "gui/export/log_files.h"
#include "gui/forms/edit_history.h"
#include "gui/forms/scenario_editor.h"
#include "gui/window/document.h"
#include "gui/window/main_window.h"
#include "models/io/files.h"
#include "models/report/story_report.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/fixtures.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>
#include <QTreeView>
#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::HasSubstr;

TEST_F(Window, PressingKillLeadsToNewOwnersAfterTheSession) {
    EXPECT_EQ(partitionsOf(0), "first-0..2");
    press("Kill C0");
    EXPECT_THAT(narration(), HasSubstr("C0 is dead"));
    EXPECT_TRUE(named<QPushButton>(window, "Restart C0")->isEnabled());

    named<QComboBox>(window, "Speed")->setCurrentText("Speed 100×");
    press("Play");
    const auto hasRebalanced = [this] {
        return window.session().snapshot()->groups[0].partitions[0].owner == 1U;
    };
    ASSERT_TRUE(QTest::qWaitFor(hasRebalanced, kPatienceMs));
    press("Pause");
    EXPECT_GT(window.session().time(), kStart + 62s);
    EXPECT_EQ(partitionsOf(1), "first-0..3");
    EXPECT_EQ(partitionsOf(2), "first-4..6");
}

TEST_F(Window, TheDiagramShowsTheNewOwnerAndNoMoreTrouble) {
    const auto countPixels = [this](QColor color) {
        const QImage image = named<QWidget>(window, "Assignment diagram")
                                 ->grab()
                                 .toImage()
                                 .convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(pixels, pixels + (image.sizeInBytes() / 4), color.rgb());
    };
    const auto orangeBefore = countPixels(theme::consumerColor(1));
    press("Kill C0");
    EXPECT_GT(countPixels(theme::troubleTint()), 500);
    goTo(70s);
    EXPECT_TRUE(QTest::qWaitFor([&] { return countPixels(theme::consumerColor(1)) > orangeBefore + 1000; },
                                kPatienceMs));
    EXPECT_LT(countPixels(theme::troubleTint()), 50);
}

TEST_F(Window, KillingABrokerLeadsToANewLeaderAndAnElectionRestoresTheOld) {
    openTab("Replicas");
    press("Kill broker-0");
    EXPECT_THAT(narration(), HasSubstr("broker-0 is dead"));
    goTo(32s);
    EXPECT_EQ(firstPartition().leader, BrokerId{1});
    press("Restart broker-0");
    goTo(36s);
    press("Elect preferred leaders");
    EXPECT_EQ(firstPartition().leader, BrokerId{0});
}

TEST_F(Window, AReassignmentIsPlannedExecutedAndVerified) {
    openTab("Replicas");
    press("Reassign…");
    auto* dialog = window.findChild<QDialog*>();
    named<QLineEdit>(*dialog, "Brokers")->setText("2，1");
    press("1. Plan");
    EXPECT_TRUE(named<QLabel>(*dialog, "a replication factor of 3 needs at least 3 brokers")->isVisible());
    named<QLineEdit>(*dialog, "Replication factor")->setText("2");
    press("1. Plan");
    press("2. Execute");
    goTo(21s);
    EXPECT_EQ(firstPartition().replicas, (Brokers{{2}, {1}}));
    EXPECT_EQ(named<QTreeView>(*dialog, "Plan")->model()->index(0, 3).data().toString(), "complete");
}

TEST_F(Window, DraggingAReplicaPlansItsMove) {
    openTab("Replicas");
    auto* diagram = named<QWidget>(window, "Replicas diagram");
    const auto inFirstRowUnder = [&](const QString& broker) {
        const QWidget* button = named<QPushButton>(window, "Close " + broker);
        return button->mapTo(diagram, QPoint(0, button->height() + 22));
    };
    QTest::mousePress(diagram, Qt::LeftButton, {}, inFirstRowUnder("broker-0"));
    QTest::mouseRelease(diagram, Qt::LeftButton, {}, inFirstRowUnder("broker-2"));
    press("2. Execute");
    EXPECT_EQ(firstPartition().replicas, (Brokers{{2}, {1}, {0}}));
}

TEST_F(Window, TheLogTabStepsThroughALookupThatIsThenExported) {
    openTab("Log");
    QTest::keyClick(named<QComboBox>(window, "Partition"), Qt::Key_Down);
    EXPECT_EQ(settled().log->partition.partition, 1);
    QTest::keyClicks(named<QLineEdit>(window, "Offset to look up"), "27");
    press("Look up");
    press("Next step");
    inNextDialog([this](QDialog& dialog) {
        drawnPanelOf(dialog).saveAs(folder.filePath("log.svg"));
        dialog.reject();
    });
    press("Export…");
    EXPECT_THAT(readFile(folder.filePath("log.svg")).toStdString(),
                testing::AllOf(HasSubstr("first-1"), HasSubstr("Step 2 of 3")));
}

TEST_F(Window, TheLogFilesOfTheMomentAreWrittenInTheBackground) {
    ASSERT_TRUE(writeLogFilesWithProgress(&window, window.session().scenario(), kStart + 20s, folder.path()));
    EXPECT_EQ(std::ssize(readBytes(folder.filePath("broker-0/first-0/00000000000000000000.log"))),
              settled().log->log.sizeInBytes());
}

TEST_F(Window, ChoosingAStrategyReplaysToTheSameMoment) {
    press("Kill C0");
    goTo(70s);
    auto* strategy = named<QComboBox>(window, "Strategy");
    for (int step = strategy->findText("Strategy: cooperative-sticky"); step > 0; --step) {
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

TEST_F(Window, ATypedRecordAppearsInTheConsole) {
    openTab("Records");
    editor().act(Reconfigure{.client = "P0", .rate = 0});
    goTo(21s);
    QTest::keyClicks(named<QLineEdit>(window, "Key"), "k2");
    named<QLineEdit>(window, "Value")->setText("<b>你好</b>");
    named<QSpinBox>(window, "Partition")->setValue(1);
    press("Send");
    goTo(22s);
    const QAbstractItemModel& console = *named<QTreeView>(window, "Received records")->model();
    EXPECT_EQ(console.index(0, 1).data().toString(), "first-1");
    EXPECT_EQ(console.index(0, 3).data().toString(), "k2");
    EXPECT_EQ(console.index(0, 4).data().toString(), "<b>你好</b>");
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

TEST_F(Window, EventsDoNotOverlapWhenTheirListNarrows) {
    auto* list = named<QListView>(window, "Events");
    const auto row = [list](int number) {
        return list->visualRect(list->model()->index(number, 0));
    };
    // Longer than the list puts off its layout, so that none is still to come.
    QTest::qWait(300);
    const int before = row(0).height();

    list->setFixedSize(list->width() / 3, list->height());

    ASSERT_GT(row(0).height(), before);
    EXPECT_TRUE(QTest::qWaitFor([&] { return row(0).bottom() < row(1).top(); }));
}

TEST_F(Window, TheTimelineFollowsThePlayheadAndZooms) {
    auto* timeline = window.findChild<TimelinePlot*>();
    goTo(200s);
    EXPECT_TRUE(timeline->scale().shows(kStart + 200s));
    EXPECT_FALSE(timeline->scale().shows(kStart + 20s));
    timeline->zoom(0.25);
    // A jump puts the playhead in the middle, and 90 s become 360 s around it.
    EXPECT_EQ(timeline->span(), std::pair(kStart + 20s, kStart + 380s));
}

TEST_F(Window, ExportComparesInTheBackgroundThenCopiesAndSaves) {
    press("Kill C0");
    goTo(70s);
    inNextDialog([this](QDialog& dialog) {
        named<QListWidget>(dialog, "Chart")->setCurrentRow(1);
        auto* copy = named<QPushButton>(dialog, "Copy as image");
        EXPECT_TRUE(QTest::qWaitFor([copy] { return copy->isEnabled(); }, kPatienceMs));
        copy->click();
        drawnPanelOf(dialog).saveAs(folder.filePath("chart.svg"));
        dialog.reject();
    });
    press("Export…");
    EXPECT_EQ(QApplication::clipboard()->image().width(), 2560);
    EXPECT_TRUE(readFile(folder.filePath("chart.svg")).contains("C0 is killed"));
}

TEST_F(Window, RewindsByDraggingForksAndUndoes) {
    press("Kill C0");
    goTo(80s);
    drag(timeline(), onTimeline(80s, 80), onTimeline(10s, 80));
    EXPECT_NEAR(toSeconds(window.session().time()), 10, 0.2);
    EXPECT_EQ(partitionsOf(0), "first-0..2");

    press("Close C1");
    ASSERT_EQ(window.session().scenario().actions.size(), 1U);
    EXPECT_EQ(window.findChild<TimelinePlot*>()->scene().ghost.snapshot->now, kStart + 80s);
    trigger("Undo");
    EXPECT_EQ(window.session().scenario().actions.at(0).at, kStart + 20s);
    EXPECT_FALSE(window.session().branch().ghost);
    trigger("Redo");
    trigger("Bring back the ghost");
    EXPECT_EQ(window.session().scenario().actions.at(0).at, kStart + 20s);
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

TEST_F(Window, AClickOnAnEventGoesThere) {
    press("Kill C0");
    goTo(40s);
    auto* events = named<QListView>(window, "Events");
    QTest::mouseClick(events->viewport(), Qt::LeftButton, {},
                      events->visualRect(events->model()->index(0, 0)).center());
    EXPECT_EQ(settled().now, kStart + 20s);
}

TEST_F(Window, ExplainsAPartitionAndMovesItByHand) {
    auto* diagram = named<QWidget>(window, "Assignment diagram");
    const QPoint first(60, 70);
    QTest::mouseClick(diagram, Qt::LeftButton, {}, first);
    EXPECT_THAT(note(), HasSubstr("7 / 3 = 2, remainder 1"));

    answerNextQuestion(QMessageBox::Yes);
    drag(diagram, first, named<QPushButton>(window, "Kill C2")->mapTo(diagram, QPoint(0, -20)));
    goTo(30s);
    EXPECT_EQ(partitionsOf(2), "first-0, first-5..6");
    EXPECT_THAT(note(), HasSubstr("You gave it to C2"));
}

TEST_F(Window, TheComparisonFollowsThePlayhead) {
    press("Kill C0");
    openTab("Compare");
    const auto says = [this](const char* words) {
        return QTest::qWaitFor(
            [&] { return named<QWidget>(window, "Comparison")->accessibleDescription().contains(words); },
            kPatienceMs);
    };
    EXPECT_TRUE(says("C0 is silent"));
    goTo(90s);
    EXPECT_TRUE(says("5 partitions moved with roundrobin"));
}

TEST_F(Window, TheProtocolTabShowsAnArrowsFields) {
    openTab("Protocol");
    ASSERT_TRUE(QTest::qWaitFor([this] { return settled().trace != nullptr; }, kPatienceMs));
    QTest::keyClick(named<QWidget>(window, "Sequence diagram"), Qt::Key_Down);
    QTest::keyClick(named<QWidget>(window, "Sequence diagram"), Qt::Key_Down);
    EXPECT_THAT(named<QPlainTextEdit>(window, "Fields")->toPlainText().toStdString(),
                testing::ContainsRegex("(request|response)\n.* to .*, at 0:06"));
}

TEST_F(Window, APasteIsDrawnAtOnceAndItsMemberCanBeKilled) {
    QApplication::clipboard()->setText(readFile(sourcePath("tests/data/pastes/2.8-members-static.txt")));
    trigger("Paste");
    EXPECT_EQ(settled().now, kStart);
    EXPECT_EQ(partitionsOf(0), "orders-0..1, refunds-0");
    EXPECT_THAT(note(), HasSubstr("Idle in group billing"));
    press("Kill a");
    goTo(60s);
    EXPECT_EQ(partitionsOf(1), "orders-0..1, refunds-0");
}

/// In lightness. Smoothed edges come out a shade different under another clip.
int greatestDifference(const QImage& one, const QImage& other) {
    EXPECT_GT(one.width(), 1000);
    int greatest = 0;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            greatest = std::max(greatest, std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))));
        }
    }
    return greatest;
}

/// The window paints only what has changed, which must leave the screen as a whole repaint would.
TEST_F(Window, TabReachesEveryButtonAndSpacePressesIt) {
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    const auto tabTo = [this](const QString& name) {
        for (int stop = 0; stop < 50 && QApplication::focusWidget()->accessibleName() != name; ++stop) {
            QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        }
        return QApplication::focusWidget()->accessibleName() == name;
    };
    ASSERT_TRUE(tabTo("Kill C0"));
    QTest::keyClick(window.windowHandle(), Qt::Key_Space);
    EXPECT_EQ(window.session().scenario().actions.size(), 1U);
    EXPECT_FALSE(window.session().isPlaying());
    EXPECT_TRUE(tabTo("Strategy"));
}

TEST_F(Window, TheManualLeadsFromPageToPage) {
    trigger("Manual and shortcuts");
    auto* page = named<QTextBrowser>(window, "Manual");
    EXPECT_THAT(page->toPlainText().toStdString(), testing::HasSubstr("Shortcuts"));
    page->setSource(QUrl("scenarios.md"));
    EXPECT_THAT(page->toPlainText().toStdString(), testing::HasSubstr("replication-factor"));
}

TEST_F(Window, PlayingLeavesNoStalePixels) {
    // Painting follows a snapshot by a few turns of the event loop. What it misses then stays for good.
    const auto isUpToDate = [this] {
        QTest::qWait(5);
        const QImage played = window.screen()->grabWindow(window.winId()).toImage();
        return greatestDifference(played, window.grab().toImage()) < 24;
    };
    window.session().open(
        Classroom{.producer = "rate: 20",
                  .actions = "{at: 8s, do: kill, target: C0}, {at: 12s, do: kill, target: broker-1}"}
            .scenario());
    for (const char* tab : {"Assignment", "Offsets", "Replicas", "Log", "Data path", "Throughput"}) {
        openTab(tab);
        for (Duration time = 7s; time < 24s; time += 1300ms) {
            goTo(time);
            ASSERT_TRUE(QTest::qWaitFor(isUpToDate, kPatienceMs)) << tab << " at " << toSeconds(time);
        }
    }
}

TEST_F(Window, TheQuickChartRedrawsAsBoxesAreTicked) {
    inNextDialog([](QDialog& dialog) {
        drawnPanelOf(dialog);
        const QImage before = named<QWidget>(dialog, "Preview")->grab().toImage();
        named<QTableWidget>(dialog, "Who leaves, joins and subscribes")
            ->item(0, 0)
            ->setCheckState(Qt::Checked);
        EXPECT_TRUE(
            QTest::qWaitFor([&] { return named<QWidget>(dialog, "Preview")->grab().toImage() != before; }));
        named<QLineEdit>(dialog, "Topics")->setText("first");
        EXPECT_TRUE(QTest::qWaitFor([&] { return !named<QPushButton>(dialog, "Save…")->isEnabled(); }));
        dialog.reject();
    });
    trigger("Quick chart");
}

} // namespace
} // namespace lab::test
