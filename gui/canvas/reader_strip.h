#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/run/snapshot.h"

namespace lab {

/// Draws who read each of a group's partitions over time, small and without labels. Each partition has a
/// lane: a horizontal bar in the colours of its readers.
class ReaderStrip {
public:
    /// The strip fills `scale.area`. `paleness` fades its colours, from 0 (not at all) to 1.
    ReaderStrip(const GroupView& group, Instant now, const TimeScale& scale, qreal paleness = 0)
        : group_(group), now_(now), scale_(scale), paleness_(paleness) {}

    /// What came before `from` is left out.
    void paint(Canvas& canvas, Instant from = kStart) const;
    void paintLane(Canvas& canvas, const QRectF& lane, const std::vector<ReaderSpan>& spans,
                   Instant from = kStart) const;

    /// Whether lanes would be too thin to see, so that paint() draws the share of unread partitions instead.
    bool isSummary() const;

    /// Where the span's readers are drawn: each has an equal stripe of the box.
    static std::vector<std::pair<ConsumerIndex, QRectF>> stripesOf(const ReaderSpan& span, QRectF box);

private:
    void paintShares(Canvas& canvas, Instant from) const;

    const GroupView& group_;
    Instant now_;
    TimeScale scale_;
    qreal paleness_;
};

} // namespace lab
