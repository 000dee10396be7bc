#pragma once

#include "gui/charts/lag_band.h"
#include "gui/charts/ownership_lanes.h"

namespace lab {

struct TimelineStyle {
    /// Without them it is the lag chart.
    bool hasLanes = true;
    bool hasPlayhead = true;
};

/// Draws everything inside the timeline's axes: marks on top, then the lanes, and lag beneath.
class TimelineDiagram {
public:
    TimelineDiagram(const Snapshot& snapshot, const GroupView& group, const TimeScale& scale,
                    TimelineStyle style);

    /// The room that the labels need to the left of the plot.
    static qreal labelWidth(const Snapshot& snapshot, const GroupView& group);

    void paint(Canvas& canvas) const;
    QString toolTipAt(QPointF point) const;

private:
    OwnershipLanes lanes() const { return {snapshot_, group_, lanesScale_, labelWidth_}; }
    LagBand lag() const { return {group_.history, lagScale_, labelWidth_}; }
    void paintMarks(Canvas& canvas) const;
    void paintPlayhead(Canvas& canvas) const;

    const Snapshot& snapshot_;
    const GroupView& group_;
    TimeScale scale_;
    TimelineStyle style_;
    qreal labelWidth_;
    TimeScale lanesScale_;
    TimeScale lagScale_;
};

} // namespace lab
