#include "gui/window/live_bar.h"
#include "models/live/served_lab.h"
#include "models/report/story_report.h"
#include "tests/gui/window_fixture.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QTcpServer>

namespace lab::test {
namespace {

using testing::HasSubstr;

/// Returns the first of three free ports in a row.
std::uint16_t freePorts() {
    for (;;) {
        std::array<QTcpServer, 3> trials;
        trials[0].listen(QHostAddress::LocalHost);
        const std::uint16_t first = trials[0].serverPort();
        if (trials[1].listen(QHostAddress::LocalHost, first + 1) &&
            trials[2].listen(QHostAddress::LocalHost, first + 2)) {
            return first;
        }
    }
}

void fillInNextDialog(const QString& field, const QString& text, const QString& button) {
    inNextDialog([=](QDialog& dialog) {
        named<QLineEdit>(dialog, field)->setText(text);
        named<QPushButton>(dialog, button)->click();
    });
}

class LiveWindow : public Window {
protected:
    ~LiveWindow() override {
        student.kill();
        student.waitForFinished();
    }

    void acceptClients() {
        fillInNextDialog("Port of broker 0", QString::number(port), "OK");
        trigger("Accept real clients");
        ASSERT_NE(window.session().feed(), nullptr);
    }

    QString copiedCommand(const QString& purpose) {
        emit named<QPushButton>(window, "Copy a command…")->menu()->aboutToShow();
        trigger(purpose);
        return QApplication::clipboard()->text();
    }

    bool comesTo(const std::function<bool(const Snapshot&)>& condition) {
        return QTest::qWaitFor([&] { return condition(*window.session().snapshot()); }, kLongestWaitMs);
    }

    std::uint16_t port = freePorts();
    QProcess student;
};

TEST_F(LiveWindow, TheCopiedCommandJoinsTheGroupAndThePastCanBeSeenAgain) {
    acceptClients();
    student.startCommand(copiedCommand("kcat: join the group"));
    window.session().watchConsumer("student");
    ASSERT_TRUE(comesTo(
        [](const Snapshot& now) { return now.findConsumer("student") != nullptr && !now.console.empty(); }));
    press("Pause");
    const Snapshot reading = settled();
    EXPECT_EQ(reading.groups[0].consumers[3].origin, Origin::Connected);
    EXPECT_EQ(partitionsOf(3), "first-6");

    goTo(10s);
    EXPECT_EQ(settled().findConsumer("student"), nullptr);
    student.kill();
    window.session().watchTrace(TraceRequest{.from = kStart, .to = kNever, .nodes = {"student", "broker-0"}});
    goTo(reading.now - kStart);
    EXPECT_EQ(StoryReport::of(settled()), StoryReport::of(reading));
    EXPECT_EQ(settled().trace->nodes.size(), 2U);

    trigger("Back to now");
    ASSERT_TRUE(comesTo([](const Snapshot& now) { return now.groups[0].consumers[3].isAbsent; }));
    EXPECT_THAT(narration(), HasSubstr("student has dropped its connection"));
}

TEST_F(LiveWindow, AnActionInThePastHappensNowAndClosesTheBrokersPort) {
    acceptClients();
    goTo(10s);
    openTab("Replicas");
    press("Kill broker-1");
    EXPECT_GE(window.session().scenario().actions.at(0).at, kStart + 20s);
    QTcpServer successor;
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return successor.isListening() || successor.listen(QHostAddress::LocalHost, port + 1); },
        kLongestWaitMs));
    EXPECT_FALSE(QTcpServer().listen(QHostAddress::LocalHost, port));

    press("Stop accepting");
    EXPECT_EQ(window.session().feed(), nullptr);
    EXPECT_TRUE(QTcpServer().listen(QHostAddress::LocalHost, port));
}

TEST_F(LiveWindow, AWatchedClusterHasThreeTabsAndBecomesAScenario) {
    const ServedLab cluster(Classroom{.partitions = 4, .consumers = "A, B"}.scenario(), kStart + 10s, port);
    ASSERT_TRUE(QTest::qWaitFor([&] { return cluster.present() > kStart + 10s; }, kLongestWaitMs));
    fillInNextDialog("Bootstrap server", QString("127.0.0.1:%1").arg(port), "Connect");
    trigger("Connect to a cluster");
    EXPECT_EQ(partitionsOf(1), "first-2..3");
    EXPECT_THAT(narration(), HasSubstr("cannot be seen from outside"));
    EXPECT_THROW(named<QPushButton>(window, "Kill A"), std::runtime_error);
    auto* tabs = window.findChild<QTabWidget*>();
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    std::set<QString> shown;
    for (int index = 8; index >= 0; --index) {
        QTest::keyClick(&window, static_cast<Qt::Key>(Qt::Key_1 + index), Qt::ControlModifier);
        window.repaint();
        shown.insert(tabs->tabText(tabs->currentIndex()));
    }
    EXPECT_EQ(shown, (std::set<QString>{"Assignment", "Offsets", "Replicas"}));

    press("Make a scenario");
    EXPECT_EQ(window.session().feed(), nullptr);
    goTo(5s);
    EXPECT_EQ(partitionsOf(1), "first-2..3");
    EXPECT_TRUE(named<QPushButton>(window, "Kill A")->isEnabled());
}

} // namespace
} // namespace lab::test
