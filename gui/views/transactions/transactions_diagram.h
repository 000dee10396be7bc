#pragma once

#include "gui/canvas/canvas.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

#include <span>

namespace lab {

/// Draws what the coordinators know of each transactional id. For the watched id it adds its records in
/// __transaction_state, and the partitions that it has written to.
class TransactionsDiagram {
    Q_DECLARE_TR_FUNCTIONS(TransactionsDiagram)

public:
    /// The snapshot must have a transactional id.
    explicit TransactionsDiagram(const Snapshot& snapshot)
        : snapshot_(snapshot), transactions_(snapshot.transactions) {}

    qreal leastHeight() const;
    qreal usualHeight() const;
    void paint(Canvas& canvas, QRectF area) const;

    /// The id whose row is that far below the top of the diagram. Null if there is none.
    const TransactionalIdView* idAt(qreal y) const;

private:
    /// A few ids around the watched one.
    std::span<const TransactionalIdView> idsOnView() const;
    void paintIds(Canvas& canvas, const QRectF& area) const;
    QString waitOf(const TransactionalIdView& id) const;
    void paintLog(Canvas& canvas, const QRectF& area) const;

    const Snapshot& snapshot_;
    const TransactionsView& transactions_;
};

} // namespace lab
