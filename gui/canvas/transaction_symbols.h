#pragma once

#include "broker/kafka/storage/transaction_index.h"
#include "gui/canvas/canvas.h"
#include "gui/canvas/legend_line.h"

// How every view draws transactions.

namespace lab {

/// Ink for a record outside transactions.
QColor colorOf(TransactionStatus status);

/// In the place of a record: a tick for a commit marker, and a cross for an abort marker.
void paintTransactionMarker(Canvas& canvas, const QRectF& box, TransactionStatus result);
/// Over a record of any colour: a dashed edge while its transaction is open, and then a green corner or a
/// stroke through it.
void paintTransactionStatus(Canvas& canvas, const QRectF& box, TransactionStatus status);
/// Explains all these symbols.
void addTransactionSymbols(LegendLine& legend, Canvas& canvas);
/// A pole through `lane`. It is labelled if there is room above the lane.
void paintLastStableOffset(Canvas& canvas, qreal x, const QRectF& lane, qreal roomAbove);

} // namespace lab
