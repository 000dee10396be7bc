#include "gui/export/log_files.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/fixtures.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeView>
#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::HasSubstr;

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

} // namespace
} // namespace lab::test
