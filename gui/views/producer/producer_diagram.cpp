#include "gui/views/producer/producer_diagram.h"

#include "gui/canvas/stage_boxes.h"
#include "gui/canvas/table.h"
#include "models/features/producer/producer_stages.h"
#include "models/story/producer_narration.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr std::size_t kProducerStageRows = 2;
constexpr qreal kProducerRemarkHeight = 50;

QColor producerColor() {
    return theme::seriesColor(0);
}

qreal producerHeightWith(std::size_t rows) {
    return StageBoxes::heightFor(kProducerStageRows) + kProducerRemarkHeight + Table::heightFor(rows);
}

} // namespace

QString ProducerDiagram::whyEmpty(const Snapshot& snapshot) {
    return snapshot.watchedProducer ? filled(tr("%1 is not running, so it sends nothing."),
                                             snapshot.names->nodes[*snapshot.watchedProducer])
                                    : tr("This run has no simulated producer.");
}

qreal ProducerDiagram::leastHeight() const {
    return producerHeightWith(std::max<std::size_t>(pipeline_.queues.size(), 3));
}

qreal ProducerDiagram::usualHeight() const {
    return producerHeightWith(std::max<std::size_t>(pipeline_.queues.size(), 6));
}

void ProducerDiagram::paint(Canvas& canvas, QRectF area) const {
    StageBoxes::paint(canvas, takeTop(area, StageBoxes::heightFor(kProducerStageRows)),
                      ProducerStages::of(snapshot_), kProducerStageRows, producerColor());
    canvas.paragraph(takeTop(area, kProducerRemarkHeight).adjusted(0, 10, 0, 6),
                     ProducerNarration::ofWatched(snapshot_), {.size = 15});
    paintQueues(canvas, takeLeft(area, area.width() * 0.45));
    takeLeft(area, 18);
    paintRequests(canvas, area);
}

void ProducerDiagram::paintQueues(Canvas& canvas, const QRectF& area) const {
    Table table(canvas, area,
                {{tr("Partition"), 0.21},
                 {tr("Leader"), 0.13},
                 {tr("Batches"), 0.5},
                 {tr("In its log"), 0.16, Qt::AlignRight}});
    const std::int32_t all = snapshot_.metadata.partitionCount(pipeline_.topic);
    table.head(tr("In memory"),
               std::cmp_less(pipeline_.queues.size(), all)
                   ? filled(tr("the first %1 of %2"), pipeline_.queues.size(), Words::partitions(all))
                   : tr("oldest first · solid: in flight"));
    std::int64_t most = 1;
    for (const ProducerPipeline::Queue& queue : pipeline_.queues) {
        most = std::max(most, queue.stored);
    }
    for (const ProducerPipeline::Queue& queue : pipeline_.queues) {
        const QRectF row = table.nextRow();
        canvas.mark(toText(snapshot_.names->partition(queue.partition)), row.adjusted(0, 2, 0, -2));
        const bool isLastChosen =
            pipeline_.lastQueued && pipeline_.lastQueued->choice.partition == queue.partition.partition;
        table.write(0, snapshot_.shortNameOf(queue.partition),
                    {.weight = isLastChosen ? QFont::Bold : QFont::Normal});
        table.write(1, queue.leader ? filled(tr("B%1"), *queue.leader) : "–",
                    {.color = queue.leader ? theme::muted() : theme::trouble()});
        paintBatches(canvas, table.cell(2).adjusted(0, 2, 0, -2), queue);

        QRectF bar = table.cell(3).adjusted(0, 3, 3, -3);
        canvas.box(takeRight(bar, bar.width() * static_cast<qreal>(queue.stored) / static_cast<qreal>(most)),
                   theme::paled(producerColor(), 0.78), 2);
        table.write(3, toText(queue.stored), {});
    }
    table.markColumn(2, "batches");
}

void ProducerDiagram::paintBatches(Canvas& canvas, QRectF area, const ProducerPipeline::Queue& queue) const {
    constexpr qreal kNarrowestBatch = 44;
    if (queue.oldest.empty()) {
        canvas.line({area.left(), area.center().y()}, {area.right(), area.center().y()}, QPen(theme::rule()));
        return;
    }
    const auto room = static_cast<std::size_t>(area.width() / kNarrowestBatch);
    const std::size_t shown = queue.batches <= std::min(room, queue.oldest.size())
                                  ? queue.batches
                                  : std::min(room - 1, queue.oldest.size());
    if (shown < queue.batches) {
        canvas.textIfItFits(takeRight(area, kNarrowestBatch), {filled("+%1", queue.batches - shown)},
                            {.size = 13, .color = theme::muted()});
    }
    const qreal pitch = area.width() / static_cast<qreal>(shown);
    for (const BatchView& batch : std::span(queue.oldest).first(shown)) {
        paintBatch(canvas, takeLeft(area, pitch).adjusted(0, 0, -3, 0), batch);
    }
}

/// A batch that waits is filled as far as its buffer is.
void ProducerDiagram::paintBatch(Canvas& canvas, const QRectF& box, const BatchView& batch) {
    const QColor color = batch.failedAttempts > 0 ? theme::trouble() : producerColor();
    const qreal share = std::min(static_cast<qreal>(batch.bytes) / static_cast<qreal>(batch.capacity), 1.0);
    if (batch.isInFlight) {
        canvas.box(box, color, 3);
    } else {
        canvas.box(QRectF(box.topLeft(), QSizeF(box.width() * share, box.height())),
                   theme::paled(color, 0.65), 3);
        canvas.outline(box, color, 3, batch.isFull ? 2 : 1);
    }
    canvas.textIfItFits(box.adjusted(2, 0, -2, 0), labelsOf(batch),
                        {.size = 12,
                         .weight = QFont::Medium,
                         .color = batch.isInFlight ? theme::textOn(color) : theme::ink(),
                         .align = Qt::AlignHCenter});
}

QStringList ProducerDiagram::labelsOf(const BatchView& batch) {
    const QString records = Words::records(batch.records);
    QStringList labels{filled(tr("%1, %2"), records, Words::bytes(batch.bytes)), records,
                       toText(batch.records)};
    if (const std::optional<std::int32_t> first = batch.baseSequence) {
        labels.replace(0, filled(tr("%1 from sequence %2"), records, *first));
    }
    return labels;
}

void ProducerDiagram::paintRequests(Canvas& canvas, const QRectF& area) const {
    Table table(canvas, area,
                {{tr("Sent"), 0.14},
                 {tr("To"), 0.09},
                 {tr("Partition"), 0.19},
                 {tr("Sequence"), 0.2},
                 {tr("Answer"), 0.38}});
    QString remark = snapshot_.flow ? tr("newest first") : tr("not kept in so large a run");
    if (snapshot_.flow && pipeline_.producer.isSet()) {
        remark = filled(tr("newest first · producer id %1, epoch %2"), pipeline_.producer.id,
                        pipeline_.producer.epoch);
    }
    table.head(tr("Requests"), remark);
    for (const ProduceExchange& request : pipeline_.requests) {
        for (const auto& [partition, batch] : request.batches) {
            if (table.rowsLeft() == 0) {
                break;
            }
            const QRectF row = table.nextRow();
            if (!request.answeredAt && request.acks != Acks::None) {
                canvas.box(row.adjusted(0, 1, 0, -1), theme::paled(producerColor(), 0.85), 3);
            }
            if (partition == request.batches.front().partition) {
                table.write(0, Words::clock(request.sentAt), {});
                table.write(1, filled(tr("B%1"), request.broker), {});
            }
            const bool isRefused = request.errorOf(partition) != ErrorCode::None;
            table.write(2, snapshot_.shortNameOf(partition), {});
            table.write(3, ProducerStages::sequencesOf(*batch), {.weight = QFont::DemiBold});
            table.write(4, ProducerStages::answerTo(request, partition),
                        {.color = isRefused ? theme::trouble() : theme::ink()});
        }
    }
    table.markColumn(3, "sequence");
    table.markColumn(4, "answer");
}

} // namespace lab
