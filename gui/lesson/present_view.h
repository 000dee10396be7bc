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

    /// What the window would show.
    void display(const ChartKind& kind, const ChartData& chart);

signals:
    void closeRequested();
    /// That many views on.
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
    /// Of the window's view. Its data may be incomplete.
    std::optional<Slide> latest_;
    std::optional<Slide> shown_;
    std::unique_ptr<BackgroundJob> replay_;
    /// The keys are named for the first few seconds.
    QTimer hint_;
};

} // namespace lab
