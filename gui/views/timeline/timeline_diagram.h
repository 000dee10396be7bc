#pragma once

#include "gui/views/timeline/cluster_lanes.h"
#include "gui/views/timeline/failure_band.h"
#include "gui/views/timeline/lag_band.h"
#include "gui/views/timeline/mark_labels.h"
#include "gui/views/timeline/ownership_lanes.h"
#include "gui/views/timeline/transaction_lanes.h"

namespace lab {

/// Which horizontal bands a timeline has, from the top down. The bands of readers and of lag need a group.
struct TimelineStyle {
    std::size_t failureRows = 2;
    bool hasBrokers = false;
    bool hasLeaders = false;
    /// Transactions, if there are any, come with the readers.
    bool hasReaders = true;
    bool hasLag = true;
};

/// What a timeline shows. `focus` is the latest moment that has been played, which after a rewind is later
/// than the playhead.
struct TimelineScene {
    GroupFocus focus;
    /// Empty in an export.
    std::optional<Instant> playhead;
    /// The ghost is the future that the user abandoned by rewinding to `forkedAt` and acting there. Its
    /// snapshot is null if there is none.
    GroupFocus ghost;
    Instant forkedAt;
};

/// Draws everything inside the timeline's axes: the bands, and over them the marks. A mark is a labelled
/// vertical line at the time of an action or a notable event.
class TimelineDiagram {
    Q_DECLARE_TR_FUNCTIONS(TimelineDiagram)

public:
    /// The row at the top, which has the first labels of the marks.
    static constexpr qreal kMarksHeight = 20;

    TimelineDiagram(const TimelineScene& scene, const TimeScale& scale, TimelineStyle style);

    /// The room that the labels need to the left of the plot.
    static qreal labelWidth(const GroupFocus& focus, TimelineStyle style);
    /// The height beyond which the lanes gain nothing.
    static qreal fullHeightOfLanes(const GroupFocus& focus, TimelineStyle style);

    void paint(Canvas& canvas) const;
    QString toolTipAt(QPointF point) const;

private:
    ClusterLanes brokers() const {
        return {snapshot_, ClusterLanes::Kind::OfBrokers, brokersScale_, labelWidth_};
    }
    ClusterLanes leaders() const {
        return {snapshot_, ClusterLanes::Kind::OfLeaders, leadersScale_, labelWidth_};
    }
    TransactionLanes transactions() const { return {snapshot_, transactionsScale_, labelWidth_}; }
    OwnershipLanes readers() const { return {snapshot_, *group_, readersScale_, labelWidth_}; }
    LagBand lag() const { return {*group_, lagScale_, labelWidth_}; }
    void paintMarks(Canvas& canvas) const;
    void paintGaps(Canvas& canvas) const;
    void paintGhost(Canvas& canvas) const;
    void paintPlayhead(Canvas& canvas, Instant time) const;

    const TimelineScene& scene_;
    const Snapshot& snapshot_;
    const GroupView* group_;
    TimeScale scale_;

    qreal labelWidth_;
    MarkLabels marks_;
    TimeScale belowMarks_;
    FailureBand failures_;
    // The area of a band that is left out is empty.
    TimeScale brokersScale_;
    TimeScale leadersScale_;
    TimeScale transactionsScale_;
    TimeScale readersScale_;
    TimeScale ghostScale_;
    TimeScale lagScale_;
};

} // namespace lab
