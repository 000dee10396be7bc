#pragma once

#include "broker/sim/scenario/action.h"
#include "gui/views/timeline/timeline_plot.h"

#include <QObject>

namespace lab {

/// What the mouse does on the timeline besides zoom and pan: a click or a drag of the playhead seeks, and a
/// drag of an action's mark moves it.
class TimelineGestures : public QObject {
    Q_OBJECT

public:
    explicit TimelineGestures(TimelinePlot& plot);

signals:
    void seekRequested(lab::Instant time);
    void actionMoved(const lab::TimedAction& action, lab::Instant time);
    void menuRequested(const std::optional<lab::TimedAction>& action, QPoint globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // Each returns true if it has used the event, which keeps the plot from panning.
    bool onPress(QPointF point);
    bool onMove(QPointF point);
    bool onRelease(QPointF point);

    bool isOnPlayhead(QPointF point) const;
    std::optional<TimedAction> actionAt(QPointF point) const;
    Instant timeAt(qreal x) const;
    Instant dropTimeAt(QPointF point) const;

    TimelinePlot& plot_;
    /// Empty unless the button is down.
    std::optional<QPointF> pressedAt_;
    bool hasMoved_ = false;
    bool isScrubbing_ = false;
    std::optional<TimedAction> draggedAction_;
    qreal grabOffset_ = 0;
};

} // namespace lab
