#pragma once

#include "gui/export/export_panel.h"
#include "gui/forms/scenario_editor.h"
#include "gui/views/timeline/timeline_plot.h"
#include "gui/window/main_window.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

namespace lab::test {

inline constexpr int kLongestWaitMs = 60'000;

/// Finds a control as a screen reader would: by its accessible name, or else by its text.
template <typename Widget>
Widget* named(const QWidget& parent, const QString& name) {
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->isVisible() && (widget->accessibleName() == name || widget->property("text") == name)) {
            return widget;
        }
    }
    throw std::runtime_error("nothing on view is called " + name.toStdString());
}

/// Arranges for `use` to be called with the next modal dialog, once that is open.
inline void inNextDialog(const std::function<void(QDialog& dialog)>& use) {
    QTimer::singleShot(0, [use] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        ASSERT_NE(dialog, nullptr);
        use(*dialog);
    });
}

inline ExportPanel& drawnPanelOf(const QDialog& dialog) {
    auto* panel = dialog.findChild<ExportPanel*>();
    EXPECT_TRUE(QTest::qWaitFor([panel] { return panel->hasChart(); }, kLongestWaitMs));
    return *panel;
}

inline void answerNextQuestion(QMessageBox::StandardButton answer) {
    inNextDialog([answer](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(answer)->click(); });
}

class Window : public testing::Test {
protected:
    Window() {
        window.session().setPlaying(false);
        window.resize(1280, 720);
        window.show();
        goTo(20s);
    }

    const Snapshot& settled() {
        const Session& session = window.session();
        // On a slow machine, a playing run asks for its next frame before it is ever seen settled, so a new
        // frame counts too.
        const QSignalSpy frames(&session, &Session::snapshotChanged);
        EXPECT_TRUE(
            QTest::qWaitFor([&] { return session.isSettled() || (session.isPlaying() && !frames.isEmpty()); },
                            kLongestWaitMs));
        return *session.snapshot();
    }

    void goTo(Duration time) {
        window.session().seek(kStart + time);
        settled();
    }

    void press(const QString& name) {
        // A button that has just appeared has no size until its layout has run.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QTest::mouseClick(named<QPushButton>(window, name), Qt::LeftButton);
        settled();
    }

    void openTab(const QString& name) {
        auto* tabs = window.findChild<QTabWidget*>();
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index) == name) {
                tabs->setCurrentIndex(index);
            }
        }
    }

    const PartitionMetadata& firstPartition() { return *settled().metadata.find({kFirstUserTopic, 0}); }

    QString partitionsOf(ConsumerIndex consumer) {
        return Words::partitionList(settled().groups[0].partitionsOf(consumer), *settled().names);
    }

    /// The point of the timeline that is at `time`, and `y` pixels below its top.
    QPoint onTimeline(Duration time, int y) {
        QTest::qWait(30);
        return {qRound(window.findChild<TimelinePlot*>()->scale().x(kStart + time)), y};
    }

    void drag(QWidget* widget, QPoint from, QPoint to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(widget, &move);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
        settled();
    }

    void trigger(const QString& start) {
        for (QAction* action : window.findChildren<QAction*>()) {
            if (action->text().remove('&').startsWith(start)) {
                action->trigger();
                settled();
                return;
            }
        }
        FAIL() << "no command starts with " << start.toStdString();
    }

    QWidget* timeline() const { return window.findChild<TimelinePlot*>()->surface(); }
    std::string note() const { return named<QPlainTextEdit>(window, "Note")->toPlainText().toStdString(); }
    std::string narration() const { return window.findChild<QLabel*>("narration")->text().toStdString(); }
    ScenarioEditor& editor() const { return *window.findChild<ScenarioEditor*>(); }

    MainWindow window{ScenarioFile::classicExperiment()};
    QTemporaryDir folder;
};

} // namespace lab::test
