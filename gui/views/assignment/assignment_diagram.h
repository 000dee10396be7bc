#pragma once

#include "gui/canvas/canvas.h"
#include "gui/views/assignment/assignment_layout.h"

#include <QCoreApplication>

namespace lab {

/// Draws who reads what in one group.
class AssignmentDiagram {
    Q_DECLARE_TR_FUNCTIONS(AssignmentDiagram)

public:
    AssignmentDiagram(const Snapshot& snapshot, const GroupView& group, const AssignmentLayout& layout)
        : snapshot_(snapshot), group_(group), layout_(layout) {}

    void paint(Canvas& canvas) const;
    /// Empty if there is nothing at that point.
    QString toolTipAt(QPointF point) const;

private:
    void paintFooter(Canvas& canvas) const;
    void paintCard(Canvas& canvas, ConsumerIndex index) const;

    void paintWires(Canvas& canvas, const PartitionView& partition, const PartitionPlace& place) const;
    void paintTray(Canvas& canvas) const;
    void paintTarget(Canvas& canvas, const PartitionView& partition, QRectF area) const;
    void paintPartition(Canvas& canvas, const PartitionView& partition, const PartitionPlace& place) const;
    void paintChip(Canvas& canvas, const PartitionView& partition, const PartitionPlace& place) const;
    QString describe(const PartitionView& partition) const;

    const Snapshot& snapshot_;
    const GroupView& group_;
    const AssignmentLayout& layout_;
};

} // namespace lab
