#pragma once

#include "gui/canvas/canvas.h"
#include "gui/views/replicas/replicas_layout.h"

#include <QCoreApplication>

namespace lab {

/// Draws the brokers, and each partition's leader, ISR and logs.
class ReplicasDiagram {
    Q_DECLARE_TR_FUNCTIONS(ReplicasDiagram)

public:
    ReplicasDiagram(const Snapshot& snapshot, const ReplicasLayout& layout);

    void paint(Canvas& canvas) const;
    /// Empty if there is nothing at that point.
    QString toolTipAt(QPointF point) const;

private:
    void paintHeading(Canvas& canvas) const;
    void paintOverviewHeading(Canvas& canvas) const;
    void paintCard(Canvas& canvas, const BrokerView& broker) const;
    void paintRow(Canvas& canvas, std::size_t row) const;
    void paintReplica(Canvas& canvas, QRectF cell, const ReplicatedPartition& partition,
                      const ReplicaView& replica) const;
    void paintFooter(Canvas& canvas) const;
    QString describe(const BrokerView& broker) const;
    QString describe(const ReplicatedPartition& partition, const ReplicaView& replica) const;

    const Snapshot& snapshot_;
    const ClusterView& cluster_;
    const ReplicasLayout& layout_;
    /// The columns are too narrow for the labels "HW" and "LEO", so only the numbers are drawn.
    bool isNarrow_ = false;
};

} // namespace lab
