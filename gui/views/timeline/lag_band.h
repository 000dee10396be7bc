#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

#include <vector>

namespace lab {

/// Draws a group's lag over time, stacked by consumer. The lag of partitions that nobody reads is at the
/// bottom.
class LagBand {
    Q_DECLARE_TR_FUNCTIONS(LagBand)

public:
    /// The band fills `scale.area`. Its labels go into `labelWidth` to the left of it.
    LagBand(const GroupView& group, const TimeScale& scale, qreal labelWidth);

    void paint(Canvas& canvas) const;
    QString toolTipAt(Instant time) const;

private:
    qreal y(std::int64_t lag) const;
    void paintScale(Canvas& canvas) const;
    void paintLayer(Canvas& canvas, const std::vector<std::int64_t>& tops, QColor fill, QColor edge) const;

    const GroupView& group_;
    TimeScale scale_;
    qreal labelWidth_;
    /// The samples in the time range on view.
    std::vector<const LagSample*> samples_;
    std::int64_t step_ = 1;
    std::int64_t top_ = 1;
};

} // namespace lab
