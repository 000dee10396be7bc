#include "gui/lesson/present_view.h"

#include "gui/canvas/canvas.h"
#include "gui/export/step_document.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QtMath>

namespace lab {

namespace {

constexpr int kPresentMargin = 18;

} // namespace

PresentView::PresentView(Session& session, LessonPlayer& player, const Contents& contents, Panel& panel)
    : session_(session), player_(player), contents_(contents), panel_(panel) {
    setAccessibleName(tr("Presentation"));
    setFocusPolicy(Qt::StrongFocus);
    for (QWidget* widget : {contents.views, contents.timeline, contents.consoles, contents.terminal}) {
        widget->setParent(this);
    }
    hint_.setSingleShot(true);
    connect(&hint_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&player_, &LessonPlayer::changed, this, &PresentView::refresh);
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget* /*old*/, QWidget* now) { keepKeys(now); });
}

/// QWidget's destructor gives up the focus, and by then this class is gone.
PresentView::~PresentView() {
    disconnect(qApp, &QApplication::focusChanged, this, nullptr);
}

void PresentView::display(const GroupFocus& focus, const ViewPage& page, const QString& narration) {
    snapshot_ = focus.snapshot;
    viewHeight_ = page.leastHeight();
    const std::optional<ViewPage::Note> note = page.note();
    narration_ =
        note ? note->heading + ": " + note->text.split('\n', Qt::SkipEmptyParts).join(" · ") : narration;
    refresh();
}

void PresentView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    Canvas canvas(painter);
    if (snapshot_ && event->region().intersects(head_)) {
        paintHead(canvas);
    }
    if (event->region().intersects(textArea_)) {
        canvas.line(textArea_.topLeft(), textArea_.topRight(), QPen(theme::rule()));
        StepDocument::paint(canvas, textArea_.adjusted(0, 6, 0, 0), text_, textSize_);
    }
}

void PresentView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    hint_.stop();
    if (key == Qt::Key_P || (key == Qt::Key_Space && !player_.isOpen())) {
        session_.setPlaying(!session_.isPlaying());
    } else if (QList{Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space}.contains(key) ||
               (key == Qt::Key_Return && hasFocus())) {
        goOn();
    } else if (QList{Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up, Qt::Key_Backspace}.contains(key)) {
        goBack();
    } else if (key >= Qt::Key_A && key <= Qt::Key_D) {
        player_.guess(static_cast<std::size_t>(key - Qt::Key_A));
    } else if (key >= Qt::Key_0 && key <= Qt::Key_4) {
        panel_ = static_cast<Panel>(key - Qt::Key_0);
        arrangeContents();
        if (panel_ == Panel::Terminal) {
            contents_.terminal->setFocus();
        }
    } else if (key == Qt::Key_T) {
        emit otherThemeRequested();
    } else if (key == Qt::Key_L) {
        emit otherLanguageRequested();
    } else if (key == Qt::Key_Escape && hasFocus()) {
        emit closeRequested();
    } else if (key == Qt::Key_Escape) {
        setFocus();
    }
    update(head_);
}

/// A click on the view is the view's own.
void PresentView::mousePressEvent(QMouseEvent* event) {
    if (childAt(event->pos()) == nullptr) {
        event->button() == Qt::LeftButton ? goOn() : goBack();
    }
}

void PresentView::showEvent(QShowEvent* /*event*/) {
    // The window gives this view the focus once it is shown.
    QTimer::singleShot(0, this, &PresentView::focusPromptIfAsked);
    hint_.start(std::chrono::seconds(6));
    refresh();
}

void PresentView::resizeEvent(QResizeEvent* /*event*/) {
    arrangeText();
    arrangeContents();
}

/// Qt calls this when Tab is pressed, which here changes the view instead of the focus.
bool PresentView::focusNextPrevChild(bool next) {
    // Qt also asks when it hides a widget that has the focus.
    if (hasFocus()) {
        emit viewRequested(next ? 1 : -1);
    }
    setFocus();
    return true;
}

void PresentView::goOn() {
    player_.isOpen() ? player_.next() : session_.stepToNextEvent(EventFilter::KeyEvents);
}

void PresentView::goBack() {
    player_.isOpen() ? player_.previous() : session_.stepToPreviousEvent(EventFilter::KeyEvents);
}

/// A clicker's keys must turn the page whatever was clicked last, so only a field that is typed into may keep
/// the focus.
void PresentView::keepKeys(const QWidget* focused) {
    const bool takesText = qobject_cast<const QLineEdit*>(focused) != nullptr ||
                           qobject_cast<const QAbstractSpinBox*>(focused) != nullptr;
    if (focused != nullptr && focused != this && isAncestorOf(focused) && !takesText) {
        setFocus();
    }
}

void PresentView::refresh() {
    StepText text{.say = narration_};
    if (player_.state() == LessonPlayer::State::AtStep) {
        text = player_.text();
        text.ask = text.ask.isEmpty() ? QString() : Words::sentences(text.ask, tr("Page Down does it too."));
    }
    const bool isNew = std::exchange(text_, text) != text;
    if (isNew) {
        arrangeText();
    }
    arrangeContents();
    if (isNew && player_.state() == LessonPlayer::State::AtStep) {
        focusPromptIfAsked();
    }
    update(head_);
}

/// The letters of a command that is asked for must not act as the presentation's keys.
void PresentView::focusPromptIfAsked() {
    const bool isAsked = !text_.ask.isEmpty() && !contents_.terminal->isHidden();
    (isAsked ? contents_.terminal : this)->setFocus();
}

/// The narration changes as the run plays, and the view must not jump with it. So its text shrinks, down to
/// the smallest size allowed, before it takes more room.
void PresentView::arrangeText() {
    const int usualHeight = qRound(92 * scale());
    const int width = this->width() - (2 * kPresentMargin);
    const int mostHeight = player_.state() == LessonPlayer::State::AtStep ? height() / 5 : usualHeight;
    textSize_ = qRound(24 * scale());
    while (textSize_ > theme::kLargeType && StepDocument::heightOf(text_, textSize_, width) > mostHeight) {
        --textSize_;
    }
    const int textHeight = std::max(qCeil(StepDocument::heightOf(text_, textSize_, width)), usualHeight) + 8;
    textArea_ = QRect(kPresentMargin, height() - textHeight - 4, width, textHeight);
    head_ = QRect(kPresentMargin, 4, width, qRound(38 * scale()));
    update();
}

void PresentView::arrangeContents() {
    constexpr int kLowestPanel = 160;
    constexpr int kComfortablePanel = 230;
    // In less room the lanes are too thin for large type, so the timeline comes only when it is asked for.
    constexpr int kComfortableTimeline = 300;
    QRect room(QPoint(0, head_.bottom() + 1), QPoint(width() - 1, textArea_.top() - 3));
    const int spare = room.height() - viewHeight_;
    Panel panel = panel_;
    if (panel == Panel::Automatic && player_.isOpen() && player_.scene().terminal) {
        panel = Panel::Terminal;
    } else if (panel == Panel::Automatic && player_.isOpen() && player_.scene().showsConsoles) {
        panel = Panel::Consoles;
    } else if (panel == Panel::Automatic) {
        panel = spare >= kComfortableTimeline ? Panel::Timeline : Panel::None;
    }
    if (panel != Panel::None) {
        const int height = std::clamp(spare, panel == Panel::Terminal ? kComfortablePanel : kLowestPanel,
                                      std::max(room.height() * 36 / 100, kComfortablePanel));
        room.setBottom(room.bottom() - height);
        const QRect below(kPresentMargin, room.bottom() + 1, head_.width(), height - 2);
        contents_.timeline->setGeometry(below);
        contents_.consoles->setGeometry(below);
        contents_.terminal->setGeometry(below);
    }
    contents_.views->setGeometry(room);
    contents_.views->show();
    contents_.timeline->setVisible(panel == Panel::Timeline);
    contents_.consoles->setVisible(panel == Panel::Consoles);
    contents_.terminal->setVisible(panel == Panel::Terminal);
    contents_.terminal->setEnabled(!snapshot_ || snapshot_->can.act);
}

void PresentView::paintHead(Canvas& canvas) const {
    QRectF area = head_;
    const TextStyle large{.size = qRound(26 * scale()), .weight = QFont::DemiBold};
    TextStyle clock = large;
    clock.align = Qt::AlignRight;
    canvas.text(takeRight(area, large.widthOf("00:00:00.0") * 0.85), Words::clock(snapshot_->now), clock);
    TextStyle small{.size = qRound(theme::kLargeType * scale()), .color = theme::muted()};
    if (hint_.isActive()) {
        canvas.text(area,
                    player_.isOpen()
                        ? tr("Page Down: next · A to D: predict · Tab: view · 1 to 4: panel · Esc: leave")
                        : tr("Space: play · Page Down: next event · Tab: view · 1 to 4: panel · Esc: leave"),
                    small);
        return;
    }
    small.align = Qt::AlignRight;
    takeRight(area, canvas.text(area, remark(), small) + 20);
    const QString title = player_.isOpen() ? player_.playthrough()->lesson()->title.current()
                                           : ScenarioFile::titleOf(*snapshot_->scenario);
    canvas.text(area, title, large.fittedTo(title, area.width(), theme::kLargeType));
}

qreal PresentView::scale() const {
    return std::max(std::min(width() / 1024.0, height() / 768.0), 1.0);
}

QString PresentView::remark() const {
    if (player_.state() == LessonPlayer::State::Away) {
        return tr("Page Down: back to the lesson");
    }
    return player_.isOpen() ? filled("%1 / %2", player_.step() + 1, player_.playthrough()->size())
                            : QString();
}

} // namespace lab
