#pragma once

#include "gui/canvas/record_strip.h"
#include "models/features/flow/partition_reading.h"

namespace lab {

// The symbols of the Flow view, which its diagram and its legend share.

/// `consumer` is the colour of whoever has processed or polled the record.
RecordLook lookOf(RecordState state, QColor consumer, bool isStranded = false);
/// A pole through `lane`, with a flag above it.
void paintCommitFlag(Canvas& canvas, qreal x, const QRectF& lane, qreal size);
/// A triangle that points up at `tip`.
void paintPositionMarker(Canvas& canvas, QPointF tip, qreal size, QColor color);
void paintHeartbeat(Canvas& canvas, QPointF centre, QColor color);
/// Around a record that the user has typed or follows.
void paintRecordMark(Canvas& canvas, const QRectF& record);

} // namespace lab
