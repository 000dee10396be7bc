#include "gui/views/flow/flow_band.h"

#include "gui/canvas/card.h"
#include "gui/canvas/transaction_symbols.h"
#include "models/features/flow/flow_captions.h"
#include "models/features/offsets/offsets_topic.h"
#include "models/features/records/record_text.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

void FlowBand::paint(Canvas& canvas) const {
    canvas.box(band_.box, theme::backdrop(), Card::kRadius);
    canvas.outline(band_.box, group_.coordinator ? theme::rule() : theme::trouble(), Card::kRadius);
    canvas.mark("offsets", band_.box);
    paintTitle(canvas);
    const CommitStrip& strip = band_.strip;
    if (strip.others > 0) {
        canvas.textIfItFits(band_.cells.front(),
                            {filled(tr("%1 more"), strip.others), filled("+%1", strip.others)},
                            {.size = 13, .color = theme::muted(), .align = Qt::AlignHCenter});
    }
    for (std::size_t index = 0; index < strip.cells.size(); ++index) {
        paintCell(canvas, band_.cells[firstCell() + index], strip.cells[index]);
        paintTransactionStatus(canvas, band_.cells[firstCell() + index], strip.cells[index].transaction);
    }
    // The next record will land here.
    canvas.outline(band_.cells[firstCell() + strip.cells.size()].adjusted(0.5, 0.5, -0.5, -0.5),
                   theme::rule(), 4);
}

QString FlowBand::toolTipAt(QPointF point) const {
    for (std::size_t index = 0; index < band_.strip.cells.size(); ++index) {
        const CommitStrip::Cell& cell = band_.strip.cells[index];
        if (band_.cells[firstCell() + index].contains(point)) {
            const OffsetsRow row = OffsetsTopic::describe(cell.offset, cell.record);
            QStringList lines{filled(tr("Offset %1, written at %2"), cell.offset, Words::clock(row.at)),
                              filled(tr("%1: %2"), row.key, row.value)};
            if (cell.transaction != TransactionStatus::None) {
                lines << filled(tr("Its transaction: %1"), RecordText::statusOf(cell.transaction));
            }
            if (cell.isSuperseded && cell.transaction != TransactionStatus::Aborted) {
                lines << tr("A later record has the same key, so compaction will remove this one.");
            }
            return lines.join('\n');
        }
    }
    return group_.offsetsPartitionCount > 0
               ? OffsetsTopic::arithmetic(group_.id, group_.offsetsPartitionCount,
                                          group_.offsetsPartition.partition)
               : QString();
}

/// A rebalance or a compaction takes the place of the line about the coordinator.
void FlowBand::paintTitle(Canvas& canvas) const {
    const Snapshot& snapshot = *picture_.snapshot;
    QRectF area = band_.title;
    if (group_.offsetsPartitionCount == 0) {
        canvas.text(area,
                    filled(tr("%1 does not exist, so %2 has no coordinator"), kOffsetsTopicName, group_.id),
                    {.weight = QFont::DemiBold, .color = theme::trouble()});
        return;
    }
    takeLeft(area, canvas.text(area, toText(snapshot.names->partition(group_.offsetsPartition)),
                               {.weight = QFont::DemiBold}) +
                       10);
    if (const QString step = FlowCaptions::rebalanceStep(picture_, group_); !step.isEmpty()) {
        const TextStyle style = TextStyle{.weight = QFont::Medium}.fittedTo(step, area.width() - 12, 11);
        canvas.box(QRectF(area.left(), area.top() + 2, std::min(style.widthOf(step) + 12, area.width()),
                          area.height() - 4),
                   theme::rebalancing(), 5);
        canvas.text(area.adjusted(6, 0, -6, 0), step, style);
        return;
    }
    const QString compaction = FlowCaptions::compaction(snapshot, group_);
    takeRight(
        area,
        canvas.text(area, compaction, {.size = 13, .weight = QFont::DemiBold, .align = Qt::AlignRight}) + 8);
    const qreal width =
        canvas.textIfItFits(area, {FlowCaptions::coordinator(group_)},
                            {.size = 13, .color = group_.coordinator ? theme::muted() : theme::trouble()});
    canvas.mark("coordinator", takeLeft(area, width).adjusted(0, 4, 0, -4));
}

void FlowBand::paintCell(Canvas& canvas, QRectF box, const CommitStrip::Cell& cell) const {
    const qreal paleness = cell.isSuperseded ? 0.62 : 0;
    const QColor color = cell.reader ? theme::consumerColor(group_.colorOf(*cell.reader)) : theme::faint();
    canvas.box(box, cell.isSuperseded ? theme::paled(theme::backdrop(), 0.5) : theme::paper(), 4);
    canvas.outline(box, theme::paled(theme::rule(), paleness), 4);
    canvas.box(takeTop(box, 4), theme::paled(color, paleness), 2);

    box.adjust(3, 0, -3, 0);
    const QString key = cell.partition ? picture_.snapshot->shortTopics.of(*cell.partition) : tr("group");
    const TextStyle keyStyle{.size = 12,
                             .color = theme::paled(theme::muted(), paleness * 0.7),
                             .align = Qt::AlignHCenter,
                             .elide = Qt::ElideMiddle};
    if (cell.partition) {
        const TextStyle style{.size = 15,
                              .weight = QFont::DemiBold,
                              .color = theme::paled(theme::ink(), paleness),
                              .align = Qt::AlignHCenter};
        const QString value = cell.committed ? toText(*cell.committed) : "–";
        const bool hasTwoLines = box.height() > 32;
        canvas.text(hasTwoLines ? takeBottom(box, box.height() * 0.56)
                                : takeRight(box, style.widthOf(value) + 2),
                    value, style);
    }
    canvas.text(box, key, keyStyle);
}

} // namespace lab
