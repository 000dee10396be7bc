#include "gui/charts/timeline_diagram.h"

#include "models/charts/timeline_marks.h"
#include "models/text/words.h"

#include <QPolygonF>

namespace lab {

namespace {

constexpr qreal kMarksHeight = 20;
constexpr qreal kLagGap = 12;
constexpr qreal kLeastLagShare = 0.22;

} // namespace

TimelineDiagram::TimelineDiagram(const Snapshot& snapshot, const GroupView& group, const TimeScale& scale,
                                 TimelineStyle style)
    : snapshot_(snapshot),
      group_(group),
      scale_(scale),
      style_(style),
      labelWidth_(labelWidth(snapshot, group)),
      lanesScale_(scale),
      lagScale_(scale) {
    QRectF& rest = lagScale_.area;
    takeTop(rest, kMarksHeight);
    const qreal lanesHeight =
        std::min(OwnershipLanes::fullHeight(group), (rest.height() * (1 - kLeastLagShare)) - kLagGap);
    lanesScale_.area = takeTop(rest, style.hasLanes ? lanesHeight : 0);
    takeTop(rest, kLagGap);
}

qreal TimelineDiagram::labelWidth(const Snapshot& snapshot, const GroupView& group) {
    qreal widest = TextStyle().widthOf(toText(group.id));
    for (const PartitionView& partition : group.partitions) {
        if (partition.id.partition + 1 == snapshot.metadata.partitionCount(partition.id.topic)) {
            widest = std::max(widest, TextStyle().widthOf(toText(snapshot.names->partition(partition.id))));
        }
    }
    return std::clamp(widest + 16, 84.0, 200.0);
}

void TimelineDiagram::paint(Canvas& canvas) const {
    if (style_.hasLanes) {
        lanes().paint(canvas);
    }
    lag().paint(canvas);
    paintMarks(canvas);
    if (style_.hasPlayhead && scale_.shows(snapshot_.now)) {
        paintPlayhead(canvas);
    }
}

QString TimelineDiagram::toolTipAt(QPointF point) const {
    constexpr qreal kReach = 4;
    QStringList lines;
    for (const TimelineMark& mark : TimelineMarks::between(
             snapshot_, group_, scale_.timeAt(point.x() - kReach), scale_.timeAt(point.x() + kReach))) {
        lines << filled("%1  %2", Words::clock(mark.at), mark.text);
    }
    if (!lines.isEmpty() || !scale_.area.adjusted(0, kMarksHeight, 0, 0).contains(point)) {
        return lines.join('\n');
    }
    return lanesScale_.area.contains(point) ? lanes().toolTipAt(point)
                                            : lag().toolTipAt(scale_.timeAt(point.x()));
}

void TimelineDiagram::paintMarks(Canvas& canvas) const {
    const QRectF& area = scale_.area;
    const std::vector<TimelineMark> marks =
        TimelineMarks::between(snapshot_, group_, scale_.first(), scale_.last());
    qreal freeFrom = area.left();
    for (const TimelineMark& mark : marks) {
        const qreal x = scale_.x(mark.at);
        const TextStyle style{.size = 13,
                              .weight = mark.isInFuture ? QFont::Normal : QFont::DemiBold,
                              .color = mark.isTrouble ? theme::kTrouble : theme::kMuted};
        // A label goes to the right of its line, or to the left at the plot's edge. With no room, the tooltip
        // has it.
        const qreal width = std::min(style.widthOf(mark.text), area.width() / 4);
        const qreal left = x + 5 + width <= area.right() ? x + 5 : x - 5 - width;
        const bool hasLabel = std::min(left, x) >= freeFrom;
        if (hasLabel) {
            canvas.text(QRectF(left, area.top(), width, kMarksHeight - 3), mark.text, style);
            freeFrom = std::max(left + width, x) + 6;
        }
        // The line passes behind the group's lane, which has text of its own.
        const QPen pen(style.color, 1.2, mark.isInFuture ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap);
        const qreal lanesTop = area.top() + kMarksHeight;
        const qreal gap = style_.hasLanes && !mark.isInFuture ? OwnershipLanes::kStateHeight : 0;
        canvas.line({x, hasLabel ? area.top() + 2 : lanesTop - 3}, {x, lanesTop}, pen);
        canvas.line({x, lanesTop + gap}, {x, area.bottom()}, pen);
    }
}

void TimelineDiagram::paintPlayhead(Canvas& canvas) const {
    const qreal x = scale_.x(snapshot_.now);
    const qreal top = scale_.area.top() + kMarksHeight - 4;
    canvas.line({x, top}, {x, scale_.area.bottom()}, QPen(theme::kInk, 2));
    canvas.painter().setBrush(theme::kInk);
    canvas.painter().drawPolygon(QPolygonF({{x - 4, top}, {x + 4, top}, {x, top + 5}}));
}

} // namespace lab
