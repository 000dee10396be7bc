#pragma once

#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws where a group's commits go: its partition of __consumer_offsets, the records there, and the offsets
/// of each partition that it reads.
class OffsetsDiagram {
    Q_DECLARE_TR_FUNCTIONS(OffsetsDiagram)

public:
    OffsetsDiagram(const Snapshot& snapshot, const GroupView& group) : snapshot_(snapshot), group_(group) {}

    /// The height that has room for every listed partition, and for up to `records` records.
    qreal height(std::size_t records) const;
    /// Lists as many of the latest records as fit.
    void paint(Canvas& canvas, QRectF area) const;

private:
    qreal stripHeight() const;
    QString shortened(QString key) const;
    void paintHeader(Canvas& canvas, QRectF area) const;
    void paintStrip(Canvas& canvas, const QRectF& area) const;
    void paintRecords(Canvas& canvas, QRectF area) const;
    void paintPartitions(Canvas& canvas, QRectF area) const;

    const Snapshot& snapshot_;
    const GroupView& group_;
};

} // namespace lab
