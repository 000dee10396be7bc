#pragma once

#include "gui/views/common/view_page.h"
#include "models/session/lesson_player.h"
#include "models/session/session.h"

#include <QTimer>
#include <QWidget>

namespace lab {

class Canvas;

/// Fills the screen with the window's view in large type, between a title and the text of a lesson's step or
/// the narration. The view is the window's own, so its buttons work as they do there.
class PresentView : public QWidget {
    Q_OBJECT

public:
    struct Contents {
        QWidget* views;
        QWidget* timeline;
        QWidget* consoles;
        QWidget* terminal;
    };

    /// What stands below the view.
    enum class Panel {
        /// The terminal at a lesson's step that uses it, and otherwise the timeline if the view leaves room
        /// for it.
        Automatic,
        None,
        Timeline,
        Consoles,
        Terminal,
    };

    /// It takes the widgets from where they are. `panel` is the user's choice, which outlasts it.
    PresentView(Session& session, LessonPlayer& player, const Contents& contents, Panel& panel);
    ~PresentView() override;
    PresentView(const PresentView&) = delete;
    PresentView& operator=(const PresentView&) = delete;

    /// `page` is the view on top.
    void display(const GroupFocus& focus, const ViewPage& page, const QString& narration);

signals:
    void closeRequested();
    /// Asks to go that many views on, or back.
    void viewRequested(int steps);
    void otherThemeRequested();
    void otherLanguageRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void goOn();
    void goBack();
    void keepKeys(const QWidget* focused);
    void refresh();
    void focusPromptIfAsked();
    void arrangeText();
    void arrangeContents();
    void paintHead(Canvas& canvas) const;
    /// How much larger everything is than on the smallest projector.
    qreal scale() const;
    QString remark() const;

    Session& session_;
    LessonPlayer& player_;
    Contents contents_;
    Panel& panel_;

    SharedSnapshot snapshot_;
    QString narration_;
    int viewHeight_ = 0;
    StepText text_;
    int textSize_ = 0;
    QRect head_;
    QRect textArea_;
    /// The keys are named for the first few seconds.
    QTimer hint_;
};

} // namespace lab
