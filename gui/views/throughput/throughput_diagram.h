#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/features/throughput/throughput.h"

#include <QCoreApplication>

namespace lab {

/// Draws what goes into, stays in and comes out of the topics, and what each client sends or receives.
class ThroughputDiagram {
    Q_DECLARE_TR_FUNCTIONS(ThroughputDiagram)

public:
    static constexpr qreal kLeastHeight = 340;

    ThroughputDiagram(const Snapshot& snapshot, TrafficUnit unit) : snapshot_(snapshot), unit_(unit) {}

    void paint(Canvas& canvas, QRectF area) const;

private:
    void paintPanel(Canvas& canvas, QRectF area, Measure measure, QStringList titles) const;
    void paintLegend(Canvas& canvas, QRectF area, const ThroughputPlot& plot, Measure measure) const;
    /// Returns the value at the top of the scale.
    double paintAxes(Canvas& canvas, const TimeScale& scale, double peak) const;
    QString amount(std::int64_t value) const;

    const Snapshot& snapshot_;
    TrafficUnit unit_;
};

} // namespace lab
