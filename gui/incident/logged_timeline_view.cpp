#include "gui/incident/logged_timeline_view.h"

#include "gui/theme/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace lab {

LoggedTimelineView::LoggedTimelineView() {
    setAccessibleName(tr("Timeline of the logs"));
}

void LoggedTimelineView::display(SharedIncident incident, const LoggedGroup* group) {
    incident_ = std::move(incident);
    group_ = group;
    cursor_.reset();
    setVisible(group != nullptr);
    if (group != nullptr) {
        constexpr int kMostHeight = 340;
        span_ = LoggedTimeline::wholeSpanOf(incident_->historyOf(*group));
        setFixedHeight(std::min(qRound(LoggedTimeline::heightFor(*group)), kMostHeight));
        update();
    }
}

void LoggedTimelineView::pointAt(LogTime time) {
    // In a longer span, the events of one incident could not be told apart.
    constexpr Duration kLongestSpan = std::chrono::minutes(30);
    cursor_ = time;
    if (group_ != nullptr &&
        (time < span_.first || time > span_.second || span_.second - span_.first > kLongestSpan)) {
        const Duration length = std::min(span_.second - span_.first, kLongestSpan);
        setSpan(time - (length / 2), length);
    }
    update();
}

bool LoggedTimelineView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || group_ == nullptr) {
        return QWidget::event(event);
    }
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(timeline().toolTipAt(help->pos())), this);
    return true;
}

void LoggedTimelineView::paintEvent(QPaintEvent* /*event*/) {
    if (group_ != nullptr) {
        QPainter painter(this);
        Canvas canvas(painter);
        timeline().paint(canvas, cursor_);
    }
}

void LoggedTimelineView::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(0.998, event->angleDelta().y());
    const LogTime fixed = timeline().timeAt(event->position().x());
    const auto scaled = [factor](Duration length) {
        return std::chrono::duration_cast<Duration>(length * factor);
    };
    setSpan(fixed - scaled(fixed - span_.first), scaled(span_.second - span_.first));
}

void LoggedTimelineView::mousePressEvent(QMouseEvent* event) {
    grabbed_ = timeline().timeAt(event->position().x());
    emit timeClicked(grabbed_);
}

void LoggedTimelineView::mouseMoveEvent(QMouseEvent* event) {
    setSpan(span_.first + (grabbed_ - timeline().timeAt(event->position().x())), span_.second - span_.first);
}

void LoggedTimelineView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setSpan(span_.first, Duration::max());
}

LoggedTimeline LoggedTimelineView::timeline() const {
    return {*group_, incident_->historyOf(*group_), span_, rect()};
}

void LoggedTimelineView::setSpan(LogTime first, Duration length) {
    const auto [from, until] = LoggedTimeline::wholeSpanOf(incident_->historyOf(*group_));
    length = std::clamp<Duration>(length, std::chrono::seconds(2), until - from);
    first = std::clamp(first, from, until - length);
    span_ = {first, first + length};
    update();
}

} // namespace lab
