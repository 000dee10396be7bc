#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/run/snapshot.h"

namespace lab {

/// Draws who read each of a group's partitions, small and without labels.
class ReaderStrip {
public:
    /// The scale's area is the strip's. `paleness` is from 0 to 1.
    ReaderStrip(const GroupView& group, Instant now, const TimeScale& scale, qreal paleness = 0)
        : group_(group), now_(now), scale_(scale), paleness_(paleness) {}

    /// What came before `from` is left out.
    void paint(Canvas& canvas, Instant from = kStart) const;
    void paintLane(Canvas& canvas, const QRectF& lane, const std::vector<ReaderSpan>& spans,
                   Instant from = kStart) const;

    /// Whether lanes would be too thin to see. It then draws the share of the partitions that is unread
    /// instead.
    bool isSummary() const;

private:
    void paintShares(Canvas& canvas, Instant from) const;

    const GroupView& group_;
    Instant now_;
    TimeScale scale_;
    qreal paleness_;
};

} // namespace lab
