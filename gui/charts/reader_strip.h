#pragma once

#include "gui/charts/canvas.h"
#include "gui/charts/time_scale.h"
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

    /// Where many lanes share a row of pixels, the one that stands for them is the one that went unread for
    /// longest. Null if none has a history.
    const std::vector<ReaderSpan>* mostTelling(std::span<const PartitionView> partitions) const;

private:
    const GroupView& group_;
    Instant now_;
    TimeScale scale_;
    qreal paleness_;
};

} // namespace lab
