#include "gui/views/transactions/transactions_page.h"

#include "gui/views/transactions/transactions_diagram.h"

#include <QMouseEvent>

namespace lab {

TransactionsPage::TransactionsPage() {
    setAccessibleName(tr("Transactions diagram"));
}

QSizeF TransactionsPage::usualSize(qreal /*width*/) const {
    return {kNarrowWidth, TransactionsDiagram(*focus().snapshot).leastHeight()};
}

QSizeF TransactionsPage::arrange(QSizeF room) {
    return size_ = room.expandedTo(usualSize(room.width()));
}

void TransactionsPage::paintDiagram(Canvas& canvas) const {
    TransactionsDiagram(*focus().snapshot).paint(canvas, QRectF(QPointF(), size_));
}

QString TransactionsPage::emptyMessage() const {
    return focus().snapshot->transactions.ids.empty()
               ? tr("No producer has a transactional.id. Set one under Setup.")
               : QString();
}

void TransactionsPage::mousePressEvent(QMouseEvent* event) {
    if (!hasDiagram()) {
        return;
    }
    if (const auto* id = TransactionsDiagram(*focus().snapshot).idAt(toDiagram(event->position()).y())) {
        emit idChosen(std::string(id->id.value));
    }
}

} // namespace lab
