#include "gui/views/transactions/transaction_strips.h"

#include "gui/canvas/legend_line.h"
#include "gui/canvas/record_strip.h"
#include "gui/canvas/transaction_symbols.h"
#include "models/features/transactions/transaction_part.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr qreal kStripsTitleHeight = 34;
constexpr qreal kStripsLegendHeight = 26;
constexpr qreal kLowestStripPitch = 36;
constexpr qreal kHighestStripPitch = 58;

RecordLook lookInTransaction(TransactionStatus status) {
    return {.fill = theme::paled(colorOf(status), 0.8)};
}

} // namespace

qreal TransactionStrips::leastHeight() const {
    return kStripsTitleHeight + (static_cast<qreal>(transactions_.logs.size()) * kLowestStripPitch) +
           kStripsLegendHeight;
}

void TransactionStrips::paint(Canvas& canvas, QRectF area) const {
    paintTitle(canvas, takeTop(area, kStripsTitleHeight).adjusted(0, 8, 0, 0));
    if (transactions_.logs.empty()) {
        return;
    }
    const TextStyle style{.size = 15, .weight = QFont::DemiBold, .elide = Qt::ElideMiddle};
    qreal labelWidth = 0;
    for (const LogView& log : transactions_.logs) {
        labelWidth =
            std::max(labelWidth, std::min(style.widthOf(labelOf(log.partition)), area.width() * 0.3));
    }
    const qreal pitch =
        std::min((area.height() - kStripsLegendHeight) / static_cast<qreal>(transactions_.logs.size()),
                 kHighestStripPitch);
    const qreal height = std::min(pitch - 15, 32.0);
    for (const LogView& log : transactions_.logs) {
        QRectF row = takeTop(area, pitch).adjusted(0, 0, 0, -3);
        QRectF lane = takeBottom(row, height);
        canvas.mark(toText(snapshot_.names->partition(log.partition)), lane);
        const QString label = labelOf(log.partition);
        canvas.text(takeLeft(lane, labelWidth + 1), label, style.fittedTo(label, labelWidth, 11));
        takeLeft(lane, 9);
        paintRecords(canvas, lane, row.height(), log);
    }
    LegendLine legend(canvas, takeTop(area, kStripsLegendHeight).adjusted(0, 6, 0, 0));
    addTransactionSymbols(legend, canvas);
}

void TransactionStrips::paintTitle(Canvas& canvas, QRectF area) const {
    takeLeft(area,
             canvas.text(area, tr("Where it has written"), {.size = 15, .weight = QFont::DemiBold}) + 10);
    QString remark = tr("white: records of others");
    if (transactions_.logs.empty()) {
        remark = tr("nowhere yet");
    } else if (transactions_.logs.size() < transactions_.partitionsWritten) {
        remark = filled(tr("%1 of %2"), transactions_.logs.size(),
                        Words::partitions(static_cast<std::int64_t>(transactions_.partitionsWritten)));
    }
    canvas.textIfItFits(area, {remark}, {.size = 13, .color = theme::muted()});
}

QString TransactionStrips::labelOf(TopicPartition partition) const {
    return partition.topic == kOffsetsTopic ? tr("(offsets)") : snapshot_.shortNameOf(partition);
}

void TransactionStrips::paintRecords(Canvas& canvas, const QRectF& lane, qreal roomAbove,
                                     const LogView& log) const {
    const Offset end = log.log.endOffset();
    const Offset stable = log.log.lastStableOffset(log.highWatermark);
    const bool isHeldBack = stable < log.highWatermark;
    const std::vector<Offset> wanted = isHeldBack ? std::vector{stable, stable - 1} : std::vector<Offset>();
    const RecordStrip strip(lane, RecordStrip::pitchFor(end, lane.height()), {log.log.startOffset(), end},
                            wanted);
    strip.paintGaps(canvas, end);
    for (const auto& [offset, box] : strip.records()) {
        const TransactionPart part = TransactionPart::at(log.log, offset, end);
        canvas.mark(filled("%1@%2", snapshot_.names->partition(log.partition), offset), box);
        if (part.isMarker) {
            paintTransactionMarker(canvas, box, part.status);
            continue;
        }
        const bool isOwn = transactions_.of(part.producer) == &transactions_.ids[transactions_.watched];
        RecordLook look{.edge = theme::faint()};
        if (!log.log.recordAt(offset)) {
            look = {.ink = theme::faint()};
        } else if (part.status != TransactionStatus::None && isOwn) {
            look = lookInTransaction(part.status);
        }
        strip.paintRecord(canvas, box, offset, look);
        paintTransactionStatus(canvas, box, part.status);
    }
    if (isHeldBack) {
        paintLastStableOffset(canvas, strip.edgeBefore(stable), lane, roomAbove);
    }
}

} // namespace lab
