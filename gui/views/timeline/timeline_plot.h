#pragma once

#include "gui/views/timeline/timeline_diagram.h"

#include <QWidget>

#include <memory>

namespace lab {

/// Draws a timeline from the start to `last`, with its axis. It needs no widget, so any thread may call it.
void paintTimeline(Canvas& canvas, const QRectF& area, const TimelineScene& scene, TimelineStyle style,
                   Instant last);

/// The timeline on a QCustomPlot time axis, which the user can zoom and pan.
///
/// timeline_plot.cpp is the only file that includes qcustomplot.h, which is slow to compile.
class TimelinePlot : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePlot(QWidget* parent = nullptr);

    /// While the playhead is on view, the view moves along with it.
    void display(const TimelineScene& scene, TimelineStyle style);
    const TimelineScene& scene() const { return scene_; }
    /// The widget that gets the mouse events. scale() is in this widget's pixels.
    QWidget* surface() const;
    /// Shows where a dragged action would land. An empty `time` removes that marker.
    void showDropTime(std::optional<Instant> time);
    void setSpan(Instant first, Instant last);
    /// Like setSpan(), but the span also stays as it is for the next scene, even if that is of another run.
    void holdSpan(Instant first, Instant last);
    /// Shows the whole run so far, and the scenario's duration unless that is very long.
    void showEverything();
    void zoom(double factor);
    TimeScale scale() const;
    std::pair<Instant, Instant> span() const;

signals:
    void spanChanged();
    void resized();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { emit resized(); }

private:
    class Surface;

    void adjustSpan(const TimelineScene& previous);

    void followPlayhead(Instant previous);

    TimelineStyle style_;
    TimelineScene scene_;
    std::optional<Instant> dropTime_;
    bool isSpanHeld_ = false;
    Surface* plot_;
};

} // namespace lab
