#pragma once

#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws the partitions that the watched transactional id has written to, record by record.
class TransactionStrips {
    Q_DECLARE_TR_FUNCTIONS(TransactionStrips)

public:
    explicit TransactionStrips(const Snapshot& snapshot)
        : snapshot_(snapshot), transactions_(snapshot.transactions) {}

    qreal leastHeight() const;
    void paint(Canvas& canvas, QRectF area) const;

private:
    void paintTitle(Canvas& canvas, QRectF area) const;
    /// A partition of __consumer_offsets has too long a name.
    QString labelOf(TopicPartition partition) const;
    void paintRecords(Canvas& canvas, const QRectF& lane, qreal roomAbove, const LogView& log) const;

    const Snapshot& snapshot_;
    const TransactionsView& transactions_;
};

} // namespace lab
