#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws a lane for each transactional id, with a bar for each of its transactions.
class TransactionLanes {
    Q_DECLARE_TR_FUNCTIONS(TransactionLanes)

public:
    /// The lanes fill `scale.area`. Their labels go into `labelWidth` to the left of it.
    TransactionLanes(const Snapshot& snapshot, const TimeScale& scale, qreal labelWidth);

    /// The height beyond which lanes gain nothing.
    static qreal fullHeight(const Snapshot& snapshot);

    void paint(Canvas& canvas) const;
    QString toolTipAt(QPointF point) const;

private:
    void paintLane(Canvas& canvas, const QRectF& lane, const TransactionalIdView& id) const;
    static QString outcomeOf(const TransactionSpan& span);

    const Snapshot& snapshot_;
    TimeScale scale_;
    qreal labelWidth_;
    std::span<const TransactionalIdView> ids_;
    qreal pitch_;
};

} // namespace lab
