#include "gui/lesson/present_view.h"

#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QKeyEvent>

namespace lab {

PresentView::PresentView(Session& session, LessonPlayer& player) : session_(session), player_(player) {
    setAccessibleName(tr("Presentation"));
    setFocusPolicy(Qt::StrongFocus);
    hint_.setSingleShot(true);
    connect(&hint_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&player_, &LessonPlayer::changed, this, &PresentView::refresh);
}

void PresentView::display(const ChartKind& kind, const ChartData& chart) {
    const Scenario& scenario = *chart.snapshot->scenario;
    const Instant end = player_.isOpen()
                            ? player_.scene().time()
                            : kStart + std::min<Duration>(scenario.duration, std::chrono::minutes(2));
    latest_ = {.title = ScenarioFile::titleOf(scenario),
               .remark = player_.state() == LessonPlayer::State::Away ? tr("Page Down: back to the lesson")
                                                                      : QString(),
               .kind = &kind,
               .data = chart,
               .end = end};
    refresh();
}

void PresentView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (shown_) {
        Slide slide = *shown_;
        slide.remark = hint_.isActive() ? keys() : slide.remark;
        slide.paint(painter, size());
    }
}

void PresentView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    hint_.stop();
    if (key == Qt::Key_P || (key == Qt::Key_Space && !player_.isOpen())) {
        session_.setPlaying(!session_.isPlaying());
    } else if (QList{Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space, Qt::Key_Return}.contains(
                   key)) {
        goOn();
    } else if (QList{Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up, Qt::Key_Backspace}.contains(key)) {
        goBack();
    } else if (key >= Qt::Key_A && key <= Qt::Key_D) {
        player_.guess(static_cast<std::size_t>(key - Qt::Key_A));
    } else if (key == Qt::Key_T) {
        emit otherThemeRequested();
    } else if (key == Qt::Key_L) {
        emit otherLanguageRequested();
    } else if (key == Qt::Key_Escape) {
        emit closeRequested();
    }
    update();
}

void PresentView::mousePressEvent(QMouseEvent* event) {
    event->button() == Qt::LeftButton ? goOn() : goBack();
}

void PresentView::showEvent(QShowEvent* /*event*/) {
    hint_.start(std::chrono::seconds(4));
    refresh();
}

/// Qt calls this when Tab is pressed.
bool PresentView::focusNextPrevChild(bool next) {
    if (player_.state() != LessonPlayer::State::AtStep) {
        emit viewRequested(next ? 1 : -1);
    }
    return true;
}

void PresentView::goOn() {
    player_.isOpen() ? player_.next() : session_.stepToNextEvent(EventFilter::KeyEvents);
}

void PresentView::goBack() {
    player_.isOpen() ? player_.previous() : session_.stepToPreviousEvent(EventFilter::KeyEvents);
}

void PresentView::refresh() {
    if (!isVisible()) {
        return;
    }
    if (player_.state() == LessonPlayer::State::AtStep) {
        replay_.reset();
        shown_ = Slide::of(*player_.playthrough(), player_.step());
        shown_->text = player_.text();
        if (QString& ask = shown_->text->ask; !ask.isEmpty()) {
            ask = Words::sentences(ask, tr("Here, Page Down does it."));
        }
    } else if (latest_ && latest_->data.isCompleteFor(*latest_->kind->type)) {
        replay_.reset();
        shown_ = latest_;
    } else if (latest_ && !replay_) {
        complete(*latest_);
    }
    update();
}

/// Completes the slide's data by a replay in the background. The previous slide stays up meanwhile.
void PresentView::complete(Slide slide) {
    const auto result = std::make_shared<Slide>(std::move(slide));
    replay_ = std::make_unique<BackgroundJob>(
        [result](const Progress& progress) { result->data.completeFor(*result->kind->type, progress); },
        nullptr);
    connect(replay_.get(), &BackgroundJob::finished, this, [this, result](const QString& failure) {
        replay_.release()->deleteLater();
        if (failure.isEmpty()) {
            shown_ = *result;
        } else if (shown_) {
            shown_->text = StepText{.say = failure};
        }
        if (latest_->data.snapshot != result->data.snapshot || latest_->kind != result->kind) {
            refresh();
        }
        update();
    });
}

QString PresentView::keys() const {
    return player_.isOpen() ? tr("Page Down: next · A to D: predict · Esc: leave")
                            : tr("Space: play · Tab: view · Page Down: next event · Esc: leave");
}

} // namespace lab
