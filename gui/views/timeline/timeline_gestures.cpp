#include "gui/views/timeline/timeline_gestures.h"

#include <QContextMenuEvent>
#include <QMouseEvent>

namespace lab {

namespace {

constexpr qreal kReach = 6;
/// An action can be grabbed by its label too, which is to the right of its line.
constexpr qreal kLabelReach = 70;

} // namespace

TimelineGestures::TimelineGestures(TimelinePlot& plot) : QObject(&plot), plot_(plot) {
    plot.surface()->installEventFilter(this);
}

bool TimelineGestures::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Events other than input still arrive while the plot is being destroyed, so they must not touch it.
    if (!event->isInputEvent() || !plot_.scene().playhead) {
        return false;
    }
    if (event->type() == QEvent::ContextMenu) {
        const auto* request = static_cast<QContextMenuEvent*>(event);
        emit menuRequested(actionAt(request->pos()), request->globalPos());
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (event->type() == QEvent::MouseMove) {
        return onMove(mouse->position());
    }
    if (mouse == nullptr || mouse->button() != Qt::LeftButton) {
        return false;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        return onPress(mouse->position());
    }
    return event->type() == QEvent::MouseButtonRelease && onRelease(mouse->position());
}

bool TimelineGestures::onPress(QPointF point) {
    pressedAt_ = point;
    hasMoved_ = false;
    isScrubbing_ = isOnPlayhead(point);
    draggedAction_ = isScrubbing_ ? std::nullopt : actionAt(point);
    if (draggedAction_) {
        grabOffset_ = point.x() - plot_.scale().x(draggedAction_->at);
    }
    return isScrubbing_ || draggedAction_;
}

bool TimelineGestures::onMove(QPointF point) {
    if (!pressedAt_) {
        plot_.surface()->setCursor(isOnPlayhead(point) ? Qt::SplitHCursor
                                   : actionAt(point)   ? Qt::OpenHandCursor
                                                       : Qt::ArrowCursor);
        return false;
    }
    hasMoved_ = hasMoved_ || std::abs(point.x() - pressedAt_->x()) > 3;
    if (isScrubbing_) {
        emit seekRequested(timeAt(point.x()));
    } else if (draggedAction_ && hasMoved_) {
        plot_.showDropTime(dropTimeAt(point));
    }
    return isScrubbing_ || draggedAction_;
}

bool TimelineGestures::onRelease(QPointF point) {
    if (!std::exchange(pressedAt_, std::nullopt)) {
        return false;
    }
    plot_.showDropTime(std::nullopt);
    if (draggedAction_ && hasMoved_) {
        emit actionMoved(*draggedAction_, dropTimeAt(point));
    } else if (!hasMoved_ && point.x() >= plot_.scale().area.left() - kReach) {
        emit seekRequested(timeAt(point.x() - (draggedAction_ ? grabOffset_ : 0)));
    }
    return isScrubbing_ || draggedAction_;
}

/// The playhead can be grabbed by its line, or anywhere on the time axis. In the row of labels at the top, an
/// action takes precedence.
bool TimelineGestures::isOnPlayhead(QPointF point) const {
    const TimeScale scale = plot_.scale();
    if (point.y() > scale.area.bottom()) {
        return true;
    }
    const bool isAmongMarks = point.y() < scale.area.top() + TimelineDiagram::kMarksHeight;
    return std::abs(point.x() - scale.x(*plot_.scene().playhead)) <= kReach &&
           !(isAmongMarks && actionAt(point));
}

std::optional<TimedAction> TimelineGestures::actionAt(QPointF point) const {
    const TimeScale scale = plot_.scale();
    const qreal reach = point.y() < scale.area.top() + TimelineDiagram::kMarksHeight ? kLabelReach : kReach;
    const std::vector<TimedAction>& actions = plot_.scene().focus.snapshot->scenario->actions;
    const auto next =
        std::ranges::upper_bound(actions, scale.timeAt(point.x() + kReach), {}, &TimedAction::at);
    if (next == actions.begin() ||
        std::prev(next)->at < std::max(scale.timeAt(point.x() - reach), scale.first())) {
        return std::nullopt;
    }
    return *std::prev(next);
}

Instant TimelineGestures::timeAt(qreal x) const {
    const TimeScale scale = plot_.scale();
    return scale.timeAt(std::clamp(x, scale.area.left(), scale.area.right()));
}

/// Rounds to a tenth of a second, which is the precision of the clock on screen.
Instant TimelineGestures::dropTimeAt(QPointF point) const {
    return std::chrono::round<std::chrono::duration<std::int64_t, std::deci>>(
        timeAt(point.x() - grabOffset_));
}

} // namespace lab
