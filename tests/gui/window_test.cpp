#include "gui/forms/scenario_editor.h"
#include "gui/window/transport_bar.h"
#include "tests/gui/window_fixture.h"
#include "tests/support/fixtures.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTest>
#include <QTextBlock>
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
    ASSERT_TRUE(QTest::qWaitFor(hasRebalanced, kLongestWaitMs));
    press("Pause");
    EXPECT_GT(window.session().time(), kStart + 62s);
    EXPECT_EQ(partitionsOf(1), "first-0..3");
    EXPECT_EQ(partitionsOf(2), "first-4..6");
}

TEST_F(Window, TheDiagramShowsTheNewOwnerAndNoMoreTrouble) {
    openTab("Assignment");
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
                                kLongestWaitMs));
    EXPECT_LT(countPixels(theme::troubleTint()), 50);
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

TEST_F(Window, ExportComparesInTheBackgroundThenCopiesAndSaves) {
    press("Kill C0");
    goTo(70s);
    inNextDialog([this](QDialog& dialog) {
        auto* charts = named<QListWidget>(dialog, "Chart");
        charts->setCurrentItem(charts->findItems("Compar", Qt::MatchStartsWith).at(0));
        auto* copy = named<QPushButton>(dialog, "Copy as image");
        EXPECT_TRUE(QTest::qWaitFor([copy] { return copy->isEnabled(); }, kLongestWaitMs));
        copy->click();
        drawnPanelOf(dialog).saveAs(folder.filePath("chart.svg"));
        dialog.reject();
    });
    press("Export…");
    EXPECT_EQ(QApplication::clipboard()->image().width(), 2560);
    EXPECT_TRUE(readFile(folder.filePath("chart.svg")).contains("C0 is killed"));
}

TEST_F(Window, ExplainsAPartitionAndMovesItByHand) {
    openTab("Assignment");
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

TEST_F(Window, TheProtocolTabShowsAnArrowsFields) {
    openTab("Protocol");
    ASSERT_TRUE(QTest::qWaitFor([this] { return settled().trace != nullptr; }, kLongestWaitMs));
    const auto* fields = named<QPlainTextEdit>(window, "Fields");
    // The first visible rows may stand for folded messages, and such rows have no fields.
    for (int row = 0; row < 3 && (row == 0 || fields->toPlainText().startsWith("Folded")); ++row) {
        QTest::keyClick(named<QWidget>(window, "Sequence diagram"), Qt::Key_Down);
    }
    EXPECT_THAT(fields->toPlainText().toStdString(),
                testing::ContainsRegex("(request|response)\n.* to .*, at 0:06"));
}

TEST_F(Window, APasteIsDrawnAtOnceAndItsMemberCanBeKilled) {
    QApplication::clipboard()->setText(readFile(sourcePath("tests/data/pastes/2.8-members-static.txt")));
    trigger("Paste");
    EXPECT_EQ(settled().now, kStart);
    EXPECT_EQ(partitionsOf(0), "orders-0..1, refunds-0");
    EXPECT_THAT(note(), HasSubstr("billing is taken to use range"));
    EXPECT_TRUE(std::ranges::any_of(window.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->text() == "The load is uneven" || label->text() == "Members are idle";
    }));
    press("Kill a");
    goTo(60s);
    EXPECT_EQ(partitionsOf(1), "orders-0..1, refunds-0");
}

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
    page->setSource(QUrl("scenarios.md#actions"));
    EXPECT_THAT(page->toPlainText().toStdString(), testing::HasSubstr("replication-factor"));
    EXPECT_EQ(page->cursorForPosition({20, 10}).block().text(), "Actions");

    const QList<QAction*> pages = named<QPushButton>(window, "Pages")->menu()->actions();
    (*std::ranges::find(pages, "Speed", &QAction::text))->trigger();
    EXPECT_EQ(page->source().fileName(), "speed.md");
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

TEST_F(Window, EveryTabIsAsBeforeAfterASearchThatFindsNothing) {
    window.session().open(Classroom{.actions = "{at: 1s, do: kill, target: broker-0}"}.scenario());
    goTo(30s);
    auto* tabs = window.findChild<QTabWidget*>();
    window.findChild<TransportBar*>()->startSearch();
    auto* search = named<QLineEdit>(window, "Search");
    const QString owned = partitionsOf(0);

    for (const QSize size : {QSize(1280, 680), QSize(1024, 600)}) {
        window.resize(size);
        for (int tab = tabs->count() - 1; tab >= 0; --tab) {
            tabs->setCurrentIndex(tab);
            search->setText("nobody");
            settled();
            window.grab();
            search->clear();
        }
    }

    EXPECT_EQ(partitionsOf(0), owned);
}

TEST_F(Window, EscapeEndsASearchAndGivesItsRoomBack) {
    window.findChild<TransportBar*>()->startSearch();
    auto* search = named<QLineEdit>(window, "Search");
    QTest::keyClicks(search, "C1");

    QTest::keyClick(search, Qt::Key_Escape);

    EXPECT_TRUE(QTest::qWaitFor([search] { return search->isHidden(); }));
    EXPECT_EQ(search->text(), "");
}

} // namespace
} // namespace lab::test
