#include "gui/incident/incident_page.h"
#include "gui/incident/remedy_dialog.h"
#include "gui/incident/run_findings_panel.h"
#include "gui/window/investigation.h"
#include "gui/window/view_tabs.h"
#include "models/compare/verdict.h"
#include "models/findings/run_findings.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/findings.h"
#include "tests/support/fixtures.h"

#include <QApplication>
#include <QByteArray>
#include <QComboBox>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QList>
#include <QMimeData>
#include <QModelIndex>
#include <QPushButton>
#include <QStringList>
#include <QTest>
#include <QTreeView>
#include <QUrl>
#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lab::test {

namespace {

using testing::AllOf;
using testing::HasSubstr;

class IncidentWindow : public Window {
protected:
    void drop(const QStringList& paths) {
        QMimeData files;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
        files.setUrls(urls);
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QDropEvent release({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &release);
    }

    bool waitForPage() {
        return QTest::qWaitFor([this] { return window.findChild<IncidentPage*>()->isVisible(); },
                               kLongestWaitMs);
    }

    /// The cards lag behind the run, and those of an earlier moment can have the same summaries.
    bool waitForCards(const std::vector<std::string>& wanted) {
        return QTest::qWaitFor(
            [&] {
                const Findings& cards = window.findChild<RunFindingsPanel*>()->findings();
                return summariesOf(cards) == wanted && cards == findingsOf(*window.session().snapshot());
            },
            kLongestWaitMs);
    }
};

TEST_F(IncidentWindow, AKillGetsACardThatLeadsToItsMoment) {
    press("Kill C0");
    goTo(90s);
    ASSERT_TRUE(waitForCards({"session-timeout C0"}));
    press("Show me");
    EXPECT_NEAR(toSeconds(window.session().time()), 64, 2);
    goTo(10s);
    EXPECT_TRUE(waitForCards({}));
}

TEST_F(IncidentWindow, ACardKeepsANumberAndItsUnitOnOneLine) {
    press("Kill C0");
    goTo(90s);
    ASSERT_TRUE(waitForCards({"session-timeout C0"}));
    std::vector<std::string> texts;
    for (const QLabel* label : window.findChild<RunFindingsPanel*>()->findChildren<QLabel*>()) {
        texts.push_back(label->text().toStdString());
    }
    EXPECT_THAT(texts, testing::Contains(testing::ContainsRegex("a pause of up to [0-9.]+\u00A0s")));
}

TEST_F(IncidentWindow, DroppedLogsLeadToATestedRemedy) {
    drop(filesOfIncident("slow-spring"));
    ASSERT_TRUE(waitForPage());
    press("Show me");
    const QModelIndex line = named<QTreeView>(window, "Lines that were understood")->currentIndex();
    EXPECT_THAT(line.siblingAtColumn(3).data().toString().toStdString(),
                HasSubstr("poll timeout has expired"));

    press("Reproduce");
    EXPECT_THAT(note(),
                AllOf(HasSubstr("The run shows the same finding: poll-timeout."), HasSubstr("Assumed")));
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.findChild<RunFindingsPanel*>()->isVisible(); },
                                kLongestWaitMs));
    std::shared_ptr<const Advice> advice;
    inNextDialog([&advice](QDialog& dialog) {
        EXPECT_TRUE(QTest::qWaitFor(
            [&] { return (advice = dynamic_cast<RemedyDialog&>(dialog).advice()) != nullptr; },
            kLongestWaitMs));
        named<QPushButton>(dialog, "Apply to the scenario")->click();
    });
    press("Find a remedy");
    EXPECT_TRUE(waitForCards({}));
    ASSERT_NE(advice, nullptr);
    const QByteArray report =
        TeamReport::pdf({.incident = window.investigation().incident(), .advice = advice}, ignoreProgress);
    EXPECT_TRUE(report.startsWith("%PDF") && report.count("/Type /Page\n") >= 2);
}

TEST_F(IncidentWindow, ASearchCanBeCancelledAndABadGoalIsExplained) {
    RemedyDialog dialog({Classroom{.actions = "{at: 20s, do: kill, target: C0}"}.scenario()}, &window);
    dialog.show();
    named<QPushButton>(dialog, "Cancel")->click();
    EXPECT_NE(named<QLabel>(dialog, "Cancelled."), nullptr);
    named<QLineEdit>(dialog, "Goals")->setText("fast");
    named<QPushButton>(dialog, "Search")->click();
    EXPECT_NE(
        named<QLabel>(
            dialog,
            "write the goal \"fast\" as a figure, a sign and a value, as in duplicates=0 or unread<30s"),
        nullptr);
    EXPECT_EQ(dialog.advice(), nullptr);
}

TEST_F(IncidentWindow, PastedSettingsAddToTheIncidentOnView) {
    window.investigation().paste("2030-01-02 03:04:05 WARNING Heartbeat poll expired, leaving group");
    ASSERT_TRUE(waitForPage());
    window.investigation().paste("group.id=indexer\nmax.poll.interval.ms=9000");
    const Finding& finding = window.investigation().incident()->findings.at(0);
    EXPECT_EQ(std::pair(finding.group, finding.limit),
              std::pair(std::optional(GroupId{"indexer"}), std::optional(9000ms)));
}

TEST_F(IncidentWindow, ADroppedScenarioIsOpened) {
    drop({sourcePath("resources/scenarios/two-groups.yaml")});
    EXPECT_TRUE(QTest::qWaitFor([this] { return window.session().scenario().setup.groups.size() == 2; },
                                kLongestWaitMs));
}

TEST_F(IncidentWindow, OptionsAreComparedOverTheWholeRun) {
    editor().act(RollingRestart{.group = kGroup, .every = 20s, .down = 5s});
    openTab("Compare");
    inNextDialog([](QDialog& dialog) { dialog.accept(); });
    auto* subject = named<QComboBox>(window, "What to compare");
    subject->setCurrentIndex(subject->findData("options"));
    emit subject->activated(subject->currentIndex());
    const ViewTabs& tabs = *window.findChild<ViewTabs*>();
    ASSERT_TRUE(QTest::qWaitFor([&] { return tabs.chartData().comparison != nullptr; }, kLongestWaitMs));
    press("To the end");
    ASSERT_TRUE(QTest::qWaitFor([&] { return tabs.chartData().comparison != nullptr; }, kLongestWaitMs));
    const ChartData data = tabs.chartData();
    EXPECT_EQ(data.lagMeasure, LagMeasure::InSeconds);
    EXPECT_EQ(data.comparison->at, kStart + 125s);
    EXPECT_THAT(Verdict::of(*data.comparison, data.comparison->groups[0]).toStdString(),
                HasSubstr("and 0 with static"));
}

} // namespace

} // namespace lab::test
