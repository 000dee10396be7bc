#include "gui/views/flow/flow_symbols.h"

namespace lab {

RecordLook lookOf(RecordState state, QColor consumer, bool isStranded) {
    RecordLook look = RecordLook::filledWith(consumer);
    switch (state) {
    case RecordState::Waiting:
    case RecordState::Available:
        return isStranded ? RecordLook{.fill = theme::troubleTint(),
                                       .edge = theme::troubleHatch(),
                                       .ink = theme::trouble()}
                          : RecordLook{.edge = theme::faint()};
    case RecordState::Polled:
        return {.fill = theme::paled(consumer, 0.85), .edge = consumer, .edgeWidth = 2};
    case RecordState::Processed:
    case RecordState::Locked:
        break;
    case RecordState::ToBeRepeated:
        look.edge = theme::trouble();
        look.edgeWidth = 3;
        break;
    case RecordState::Repeated:
        return RecordLook::filledWith(theme::trouble());
    case RecordState::Dropped:
        return {.edge = theme::rule(), .ink = theme::muted()};
    case RecordState::BeforeStart:
    case RecordState::Marker:
        return {.ink = theme::faint()};
    case RecordState::Committed:
    case RecordState::Acknowledged:
        return {.fill = theme::paled(theme::rule(), 0.3), .ink = theme::muted()};
    case RecordState::Skipped:
    case RecordState::Archived:
        return {.edge = theme::trouble(), .ink = theme::trouble(), .isHatched = true};
    }
    return look;
}

void paintCommitFlag(Canvas& canvas, qreal x, const QRectF& lane, qreal size) {
    const qreal top = lane.top() - size - 1;
    const qreal tip = x + (size * 1.3);
    canvas.line({x, top}, {x, lane.bottom()}, QPen(theme::ink(), 2.2, Qt::SolidLine, Qt::FlatCap));
    canvas.polygon(
        QPolygonF({{x, top}, {tip, top}, {x + size, top + (size / 2)}, {tip, top + size}, {x, top + size}}),
        theme::ink());
}

void paintPositionMarker(Canvas& canvas, QPointF tip, qreal size, QColor color) {
    canvas.polygon(QPolygonF({tip, tip + QPointF(size * 0.75, size), tip + QPointF(-size * 0.75, size)}),
                   color);
}

void paintHeartbeat(Canvas& canvas, QPointF centre, QColor color) {
    const QRectF circle = QRectF(-6, -6, 12, 12).translated(centre);
    canvas.box(circle, theme::paper(), 6);
    canvas.outline(circle, color, 6, 2.5);
}

void paintRecordMark(Canvas& canvas, const QRectF& record) {
    canvas.outline(record.adjusted(-1, -1, 1, 1), theme::highlight(), 5, 2.5);
}

} // namespace lab
