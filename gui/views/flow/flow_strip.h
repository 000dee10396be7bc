#pragma once

#include "gui/views/flow/flow_layout.h"

#include <QCoreApplication>

namespace lab {

/// Draws one partition of the Flow view: its name, its records, and each group's markers and lag.
class FlowStrip {
    Q_DECLARE_TR_FUNCTIONS(FlowStrip)

public:
    FlowStrip(const FlowPicture& picture, const FlowLayout& layout, std::size_t row)
        : snapshot_(*picture.snapshot),
          row_(picture.rows[row]),
          place_(layout.rows[row]),
          lagColumn_(layout.lagColumn) {}

    void paint(Canvas& canvas, const std::optional<RecordAddress>& followed) const;
    QString toolTipAt(QPointF point) const;

private:
    void paintLabel(Canvas& canvas) const;
    void paintRecords(Canvas& canvas, const std::optional<RecordAddress>& followed) const;
    void paintLane(Canvas& canvas, const PartitionReading& reading, const QRectF& lane) const;
    void paintMarkers(Canvas& canvas, const PartitionReading& reading, const QRectF& lane, qreal size) const;
    void paintLocks(Canvas& canvas, const PartitionReading& reading) const;
    void paintLag(Canvas& canvas, const PartitionReading& reading, const QRectF& lane) const;
    RecordLook lookAt(Offset offset) const;
    QStringList describeRecord(Offset offset) const;

    const Snapshot& snapshot_;
    const FlowRow& row_;
    const FlowLayout::Row& place_;
    QRectF lagColumn_;
};

} // namespace lab
