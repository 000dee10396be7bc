#include "gui/canvas/transaction_symbols.h"

#include "models/features/records/record_text.h"

#include <QPainterPath>

namespace lab {

QColor colorOf(TransactionStatus status) {
    switch (status) {
    case TransactionStatus::Open:
        return theme::openTransaction();
    case TransactionStatus::Committed:
        return theme::committedTransaction();
    case TransactionStatus::Aborted:
        return theme::trouble();
    case TransactionStatus::None:
        break;
    }
    return theme::ink();
}

void paintTransactionMarker(Canvas& canvas, const QRectF& box, TransactionStatus result) {
    const qreal side = std::min(box.width(), box.height());
    const qreal reach = side * 0.2;
    const QPointF centre = box.center();
    canvas.box(box, colorOf(result), side / 2);

    QPainterPath sign;
    if (result == TransactionStatus::Committed) {
        sign.addPolygon(QPolygonF({centre + QPointF(-reach * 1.1, 0), centre + QPointF(-reach * 0.3, reach),
                                   centre + QPointF(reach * 1.2, -reach)}));
    } else {
        sign.addPolygon(QPolygonF({centre + QPointF(-reach, -reach), centre + QPointF(reach, reach)}));
        sign.addPolygon(QPolygonF({centre + QPointF(-reach, reach), centre + QPointF(reach, -reach)}));
    }
    canvas.curve(
        sign, QPen(theme::textOn(colorOf(result)), side * 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void paintTransactionStatus(Canvas& canvas, const QRectF& box, TransactionStatus status) {
    if (status == TransactionStatus::Open) {
        QPainterPath edge;
        edge.addRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        QPen pen(colorOf(status), 2.5, Qt::SolidLine, Qt::FlatCap);
        pen.setDashPattern({2, 1.2});
        canvas.curve(edge, pen);
    } else if (status == TransactionStatus::Committed) {
        const qreal side = std::min(box.height() * 0.36, 11.0);
        const QPointF corner = box.topRight();
        canvas.polygon(QPolygonF({corner, corner - QPointF(side, 0), corner + QPointF(0, side)}),
                       colorOf(status));
    } else if (status == TransactionStatus::Aborted) {
        canvas.line(box.bottomLeft() + QPointF(2, -2), box.topRight() + QPointF(-2, 2),
                    QPen(colorOf(status), 2, Qt::SolidLine, Qt::RoundCap));
    }
}

void paintLastStableOffset(Canvas& canvas, qreal x, const QRectF& lane, qreal roomAbove) {
    const TextStyle style{.size = 11, .weight = QFont::Bold, .color = theme::openTransaction()};
    const qreal rise = std::min<qreal>(roomAbove, style.pixelSize() + 1);
    canvas.line({x, lane.top() - rise}, {x, lane.bottom() + 3},
                QPen(style.color, 3, Qt::SolidLine, Qt::FlatCap));
    // The label leaves room for a commit's flag, which is often at the same offset.
    QRectF label(x + 15, lane.top() - rise, style.widthOf("LSO") + 1, rise);
    if (rise >= style.pixelSize() - 1) {
        canvas.line({x, label.center().y()}, {label.left() - 2, label.center().y()}, QPen(style.color, 1.5));
        canvas.text(label, "LSO", style);
    }
    label.setLeft(x - 2);
    canvas.mark("LSO", label);
}

void addTransactionSymbols(LegendLine& legend, Canvas& canvas) {
    using enum TransactionStatus;
    for (const TransactionStatus status : {Open, Committed, Aborted}) {
        legend.add(RecordText::statusOf(status), [&](const QRectF& symbol) {
            canvas.outline(symbol, theme::rule(), 4);
            paintTransactionStatus(canvas, symbol, status);
        });
    }
    legend.add({}, [&](const QRectF& symbol) { paintTransactionMarker(canvas, symbol, Committed); });
    legend.add(QCoreApplication::translate("TransactionSymbols", "markers"),
               [&](const QRectF& symbol) { paintTransactionMarker(canvas, symbol, Aborted); });
    legend.add(QCoreApplication::translate("TransactionSymbols", "last stable offset"),
               [&](const QRectF& symbol) { paintLastStableOffset(canvas, symbol.center().x(), symbol, 0); });
}

} // namespace lab
