#include "gui/forms/code_box.h"
#include "gui/terminal/file_editor.h"
#include "tests/gui/window_fixture.h"

#include <QLineEdit>
#include <QTextEdit>
#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::HasSubstr;

class TerminalWindow : public Window {
protected:
    TerminalWindow() {
        trigger("Terminal");
        QTest::qWait(30);
    }

    QLineEdit* input() const { return named<QLineEdit>(window, "Terminal 1"); }
    std::string screen() const {
        return named<QTextEdit>(window, "Terminal output")->toPlainText().toStdString();
    }

    void waitForPause() {
        const Session& session = window.session();
        EXPECT_TRUE(
            QTest::qWaitFor([&] { return session.isSettled() && !session.isPlaying(); }, kLongestWaitMs));
    }

    void type(const QString& line) {
        QTest::keyClicks(input(), line);
        QTest::keyClick(input(), Qt::Key_Return);
        waitForPause();
    }
};

TEST_F(TerminalWindow, APausedRunGoesOnUntilTheCommandIsAnswered) {
    type("kafka-topics.sh --bootstrap-server localhost:9092 --create --topic new --partitions 2");
    EXPECT_THAT(screen(), HasSubstr("Created topic new."));
    EXPECT_LT(settled().now, kStart + 22s);
}

TEST_F(TerminalWindow, ACommandIsRewoundAndUndone) {
    type("echo '<b>bold</b>'");
    EXPECT_THAT(screen(), testing::EndsWith("\n<b>bold</b>"));
    goTo(10s);
    EXPECT_EQ(screen(), "");
    goTo(30s);
    EXPECT_THAT(screen(), HasSubstr("bold"));
    trigger("Undo");
    EXPECT_EQ(screen(), "");
}

TEST_F(TerminalWindow, LinesGoToTheProducerUntilCtrlC) {
    type("kafka-console-producer.sh --bootstrap-server localhost:9092 --topic first");
    type("hello");
    QTest::keyClick(input(), Qt::Key_C, Qt::ControlModifier);
    waitForPause();
    EXPECT_EQ(settled().producers.back().totals.acked, 1);
    EXPECT_EQ(settled().producers.back().state, ProcessState::Closed);
}

TEST_F(TerminalWindow, HidingItGivesNoButtonTheFocus) {
    ASSERT_EQ(window.focusWidget(), input());
    trigger("Timeline");
    EXPECT_EQ(qobject_cast<QPushButton*>(window.focusWidget()), nullptr);
}

TEST_F(TerminalWindow, TabCompletesAndUpRecalls) {
    type("jps");
    QTest::keyClicks(input(), "kafka-top\t");
    EXPECT_EQ(input()->text(), "kafka-topics.sh ");
    QTest::keyClick(input(), Qt::Key_Up);
    EXPECT_EQ(input()->text(), "jps");
}

TEST_F(TerminalWindow, TheEditorSavesAFileIntoTheRun) {
    type("vi plan.json");
    auto* editor = window.findChild<FileEditor*>();
    ASSERT_NE(editor, nullptr);
    editor->findChild<QPlainTextEdit*>()->setPlainText("{}");
    editor->accept();
    waitForPause();
    EXPECT_EQ(settled().machine.files.read(shell::absolutePath(shell::kHomeFolder, "plan.json")), "{}\n");
}

TEST_F(TerminalWindow, AClickShowsItsCommand) {
    trigger("Command of each click");
    press("Kill C0");
    EXPECT_THAT(window.findChild<CodeBox*>()->findChild<QPlainTextEdit*>()->toPlainText().toStdString(),
                testing::MatchesRegex("kill -9 20[0-9][0-9]"));
}

} // namespace

} // namespace lab::test
