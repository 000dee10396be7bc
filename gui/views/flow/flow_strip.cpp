#include "gui/views/flow/flow_strip.h"

#include "gui/canvas/transaction_symbols.h"
#include "gui/views/flow/flow_symbols.h"
#include "models/features/flow/flow_captions.h"
#include "models/features/records/record_text.h"
#include "models/text/words.h"

namespace lab {

namespace {

/// The middle of a label's area, if that is high enough for the partition's name and its broker.
std::optional<QRectF> twoLinesIn(const QRectF& area) {
    constexpr qreal kTwoLines = 36;
    if (area.height() < kTwoLines) {
        return std::nullopt;
    }
    return QRectF(area.left(), area.center().y() - (kTwoLines / 2), area.width(), kTwoLines);
}

QColor colorIn(const PartitionReading& reading, std::optional<ConsumerIndex> consumer) {
    return consumer ? theme::consumerColor(reading.group->colorOf(*consumer)) : theme::faint();
}

RecordLook lookIn(const PartitionReading& reading, Offset offset) {
    const RecordSpan& span = reading.spanAt(offset);
    return lookOf(span.state, colorIn(reading, span.consumer), reading.isStranded);
}

} // namespace

void FlowStrip::paint(Canvas& canvas, const std::optional<RecordAddress>& followed) const {
    paintLabel(canvas);
    paintRecords(canvas, followed);
    if (const std::optional<Offset> stable = row_.lastStableOffset()) {
        const QRectF& records = place_.strip.area();
        paintLastStableOffset(canvas, place_.strip.edgeBefore(*stable), records,
                              records.top() - place_.box.top());
    }
    for (std::size_t group = 0; group < row_.readings.size(); ++group) {
        const std::optional<PartitionReading>& reading = row_.readings[group];
        if (!reading) {
            continue;
        }
        const QRectF& lane = place_.lanes[group];
        if (group == 0) {
            paintMarkers(canvas, *reading, lane, std::clamp(lane.top() - place_.box.top(), 3.0, 10.0));
            paintLocks(canvas, *reading);
        } else {
            paintLane(canvas, *reading, lane);
        }
        paintLag(canvas, *reading, lane);
    }
    const QRectF whole(QPointF(place_.label.left(), place_.lanes.front().top()),
                       QPointF(lagColumn_.right(), place_.lanes.back().bottom()));
    canvas.mark(toText(snapshot_.names->partition(row_.id)),
                whole.united(twoLinesIn(place_.label).value_or(whole)));
}

QString FlowStrip::toolTipAt(QPointF point) const {
    if (const std::optional<Offset> offset = place_.strip.offsetAt(point)) {
        return describeRecord(*offset).join('\n');
    }
    QStringList lines{toText(snapshot_.names->partition(row_.id)),
                      row_.leader ? filled(tr("Leader: broker %1"), *row_.leader) : tr("It has no leader")};
    const auto orDash = [](std::optional<Offset> offset) {
        return offset ? toText(*offset) : QString("–");
    };
    if (const std::optional<Offset> stable = row_.lastStableOffset()) {
        lines << filled(tr("Last stable offset (LSO): %1"), *stable);
    }
    for (const std::optional<PartitionReading>& reading : row_.readings) {
        if (reading) {
            lines << (reading->group->isShare()
                          ? filled(tr("Group %1: start offset %2, lag %3"), reading->group->id,
                                   orDash(reading->committed), reading->lag)
                          : filled(tr("Group %1: commit %2, position %3, lag %4"), reading->group->id,
                                   orDash(reading->committed), orDash(reading->position), reading->lag));
        }
    }
    return lines.join('\n');
}

void FlowStrip::paintLabel(Canvas& canvas) const {
    QRectF area = place_.label;
    if (const std::optional<QRectF> twoLines = twoLinesIn(area)) {
        area = *twoLines;
        const TextStyle style{.size = 12, .color = row_.isServed ? theme::muted() : theme::trouble()};
        const QString brief = row_.leader ? filled(tr("B%1"), *row_.leader) : "–";
        canvas.textIfItFits(takeBottom(area, 16).adjusted(0, 0, 4, 0),
                            {row_.leader ? filled(tr("broker %1"), *row_.leader) : tr("no leader"), brief},
                            style);
    }
    const QString name = snapshot_.shortNameOf(row_.id);
    const TextStyle style{.size = 15,
                          .weight = QFont::DemiBold,
                          .color = row_.isServed ? theme::ink() : theme::trouble(),
                          .elide = Qt::ElideMiddle};
    canvas.text(area, name, style.fittedTo(name, area.width(), 11));
}

void FlowStrip::paintRecords(Canvas& canvas, const std::optional<RecordAddress>& followed) const {
    const RecordStrip& strip = place_.strip;
    const PartitionName name = snapshot_.names->nameOf(row_.id);
    // A line leads from a short log to its lag.
    const QPointF end(strip.edgeBefore(row_.extent.end) + 2, strip.area().center().y());
    if (strip.area().right() - end.x() > strip.area().height()) {
        canvas.line(end, {strip.area().right() - 3, end.y()}, QPen(theme::rule()));
    }
    strip.paintGaps(canvas, row_.extent.end);
    std::vector<QRectF> marked;
    for (const auto& [offset, box] : strip.records()) {
        if (const TransactionPart part = row_.transactionAt(offset); part.isMarker) {
            paintTransactionMarker(canvas, box, part.status);
        } else {
            strip.paintRecord(canvas, box, offset, lookAt(offset));
            paintTransactionStatus(canvas, box, part.status);
        }
        canvas.mark(filled("%1@%2", nameOf(name), offset), box);
        const std::optional<Record> record = row_.recordAt(offset);
        if ((record && record->isTyped() && !row_.transactionAt(offset).isMarker) ||
            followed == RecordAddress{name, offset}) {
            marked.push_back(box);
        }
    }
    for (const QRectF& box : marked) {
        paintRecordMark(canvas, box);
    }
}

/// A further group has a thin bar under each record, in the colour that the record would have.
void FlowStrip::paintLane(Canvas& canvas, const PartitionReading& reading, const QRectF& lane) const {
    const QRectF bar(lane.left(), lane.top() + 4, lane.width(), 5);
    for (const auto& [offset, box] : place_.strip.records()) {
        const RecordLook look = lookIn(reading, offset);
        const QRectF piece(box.left(), bar.top(), box.width(), bar.height());
        canvas.box(piece, look.isHatched ? theme::troubleTint() : look.fill, 2);
        if (look.edge.isValid()) {
            canvas.outline(piece, look.edge, 2);
        }
    }
    paintMarkers(canvas, reading, bar, 4);
}

void FlowStrip::paintMarkers(Canvas& canvas, const PartitionReading& reading, const QRectF& lane,
                             qreal size) const {
    if (reading.committed) {
        const qreal x = place_.strip.edgeBefore(*reading.committed);
        paintCommitFlag(canvas, x, lane, size);
        canvas.mark("commit", QRectF(x - 1, lane.top() - size - 1, size * 1.4, size));
    }
    if (reading.position) {
        const QPointF tip(place_.strip.edgeBefore(*reading.position), lane.bottom());
        paintPositionMarker(canvas, tip, size,
                            theme::paled(colorIn(reading, reading.owner), reading.isRead ? 0 : 0.45));
        canvas.mark("position", QRectF(tip.x() - size, tip.y(), 2 * size, size));
    }
}

/// Under each run of locked records, a bar shrinks with the time that the lock has left. Where the row is
/// high enough, a line below it names the holder, the time, and the delivery count if that is above 1.
void FlowStrip::paintLocks(Canvas& canvas, const PartitionReading& reading) const {
    if (!reading.group->isShare()) {
        return;
    }
    std::map<const RecordSpan*, QRectF> runs;
    for (const auto& [offset, box] : place_.strip.records()) {
        runs[&reading.spanAt(offset)] |= box;
    }
    const Duration lock = snapshot_.metadata.groupConfigs->of(reading.group->id).recordLockDuration;
    const bool hasRoom = place_.lanes.size() == 1 && place_.box.bottom() - place_.strip.area().bottom() >= 17;
    for (const auto& [span, run] : runs) {
        const QString count = span->deliveries > 1 ? filled("×%1", span->deliveries) : QString();
        QStringList labels{count};
        if (span->state == RecordState::Locked && span->consumer) {
            const Duration left = span->lockEnds ? *span->lockEnds - snapshot_.now : lock;
            const QString holder = reading.group->shortNameOf(*span->consumer);
            const QString time = filled("%1 %2", holder, Words::countdown(left));
            labels = {filled("%1 %2", time, count).trimmed(), time, holder};
            canvas.box(QRectF(run.left(), run.bottom() + 1,
                              run.width() * std::clamp(toSeconds(left) / toSeconds(lock), 0.0, 1.0), 3),
                       colorIn(reading, span->consumer), 1.5);
        }
        if (hasRoom) {
            canvas.textIfItFits(QRectF(run.left(), run.bottom() + 4, run.width() + 2, 15), labels,
                                {.size = 12, .weight = QFont::DemiBold});
        }
    }
}

void FlowStrip::paintLag(Canvas& canvas, const PartitionReading& reading, const QRectF& lane) const {
    const QRectF area(lagColumn_.left() + 3, lane.top(), lagColumn_.width() - 5, lane.height());
    const TextStyle style{.size = lane.height() >= 16 ? 14 : 11,
                          .weight = reading.isStranded ? QFont::DemiBold : QFont::Normal,
                          .color = reading.isStranded ? theme::trouble() : theme::muted()};
    canvas.textIfItFits(
        area, {filled(tr("lag %1"), reading.lag), toText(reading.lag), filled("%1k", reading.lag / 1000)},
        style);
    canvas.mark("lag", area);
}

RecordLook FlowStrip::lookAt(Offset offset) const {
    if (row_.isRemoved(offset)) {
        return {.ink = theme::faint()};
    }
    if (offset >= row_.extent.highWatermark) {
        return {.edge = theme::rule(), .ink = theme::faint()};
    }
    const bool hasReading = !row_.readings.empty() && row_.readings.front();
    return hasReading ? lookIn(*row_.readings.front(), offset) : lookOf(RecordState::Waiting, {});
}

QStringList FlowStrip::describeRecord(Offset offset) const {
    QStringList lines{filled(tr("%1, offset %2"), snapshot_.names->partition(row_.id), offset)};
    if (row_.isRemoved(offset)) {
        return lines << tr("Compaction has removed this record.");
    }
    const TransactionPart part = row_.transactionAt(offset);
    if (const std::optional<Record> record = row_.recordAt(offset)) {
        const RecordText text =
            RecordText::of(row_.id.topic, *row_.log->batchHolding(offset)->batch, *record, *snapshot_.names);
        lines << filled(part.isMarker ? tr("%1 marker of %2") : tr("Key %1, value %2"), text.key, text.value);
    }
    if (part.isMarker) {
        return lines;
    }
    if (part.status != TransactionStatus::None) {
        lines << filled(tr("Its transaction: %1"), RecordText::statusOf(part.status));
    }
    if (offset >= row_.extent.highWatermark) {
        lines << tr("Not below the high watermark yet");
    }
    for (const std::optional<PartitionReading>& reading : row_.readings) {
        if (reading) {
            lines << filled(tr("Group %1: %2"), reading->group->id,
                            FlowCaptions::state(reading->spanAt(offset), *reading->group, snapshot_.now));
        }
    }
    return lines << tr("Click to follow it.");
}

} // namespace lab
