#pragma once

#include "gui/export/slide.h"
#include "models/session/background_job.h"
#include "models/session/lesson_player.h"

#include <QTimer>
#include <QWidget>

namespace lab {

/// Fills the screen with a slide of the lesson's step, or else of the view that the window has on top.
class PresentView : public QWidget {
    Q_OBJECT

public:
    PresentView(Session& session, LessonPlayer& player);

    /// Sets the chart of the window's current view, which is shown unless a lesson is at a step.
    void display(const ChartKind& kind, const ChartData& chart);

signals:
    void closeRequested();
    /// Asks for the next view (1) or the previous one (-1).
    void viewRequested(int steps);
    void otherThemeRequested();
    void otherLanguageRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void goOn();
    void goBack();
    void refresh();
    void complete(Slide slide);
    QString keys() const;

    Session& session_;
    LessonPlayer& player_;
    /// The slide of the window's current view. Its data may be incomplete.
    std::optional<Slide> latest_;
    std::optional<Slide> shown_;
    std::unique_ptr<BackgroundJob> replay_;
    /// Runs for the first few seconds, during which the slide lists the keyboard shortcuts.
    QTimer hint_;
};

} // namespace lab
