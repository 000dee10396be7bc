#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/features/timeline/cluster_spans.h"

#include <QCoreApplication>

namespace lab {

/// Draws a lane (a horizontal bar along the time axis) for each broker, or one for each partition with its
/// leader and its ISR.
class ClusterLanes {
    Q_DECLARE_TR_FUNCTIONS(ClusterLanes)

public:
    enum class Kind {
        OfBrokers,
        OfLeaders,
    };

    /// The lanes fill `scale.area`. Their labels go into `labelWidth` to the left of it.
    ClusterLanes(const Snapshot& snapshot, Kind kind, const TimeScale& scale, qreal labelWidth);

    /// The height beyond which lanes gain nothing.
    static qreal fullHeight(const Snapshot& snapshot, Kind kind);

    void paint(Canvas& canvas) const;
    QString toolTipAt(QPointF point) const;

private:
    QRectF lane(std::size_t index) const;
    QString nameOfLane(std::size_t index) const;
    QStringList namesOf(std::size_t first, std::size_t end) const;
    static void paintBroker(Canvas& canvas, const QRectF& box, BrokerId broker, const BrokerLaneState& state);
    static void paintLeader(Canvas& canvas, QRectF box, const LeaderLaneState& state);
    static QString describe(const BrokerLaneState& state);
    static QString describe(const LeaderLaneState& state);

    const Snapshot& snapshot_;
    Kind kind_;
    TimeScale scale_;
    qreal labelWidth_;
    std::size_t count_;
    qreal pitch_;
};

} // namespace lab
