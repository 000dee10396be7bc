#pragma once

#include "gui/canvas/record_strip.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws the replicas of one partition one above the other, record by record.
class ReplicaStrips {
    Q_DECLARE_TR_FUNCTIONS(ReplicaStrips)

public:
    static constexpr qreal kLowestStrip = 50;
    static constexpr qreal kHighestStrip = 96;

    /// The snapshot's `replicaLogs` must be those of the partition.
    ReplicaStrips(const Snapshot& snapshot, const ReplicatedPartition& partition)
        : snapshot_(snapshot), partition_(partition) {}

    void paint(Canvas& canvas, QRectF area) const;

private:
    /// The same offsets for all replicas, so that equal offsets lie above each other.
    RecordStrip commonStrip(const QRectF& area) const;
    void paintLabel(Canvas& canvas, QRectF area, const ReplicaView& replica) const;
    static void paintRecords(Canvas& canvas, const RecordStrip& strip, const ReplicaView& replica,
                             const PartitionLog& log);
    static void paintTruncation(Canvas& canvas, const RecordStrip& strip, const ReplicaView& replica);
    static void paintEnds(Canvas& canvas, const RecordStrip& strip, const ReplicaView& replica);

    const Snapshot& snapshot_;
    const ReplicatedPartition& partition_;
};

} // namespace lab
