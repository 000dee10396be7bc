#include "gui/views/timeline/transaction_lanes.h"

#include "gui/canvas/transaction_symbols.h"
#include "gui/views/timeline/lane_names.h"
#include "models/features/records/record_text.h"
#include "models/text/words.h"

namespace lab {

namespace {

std::span<const TransactionalIdView> idsWithLanes(const Snapshot& snapshot) {
    constexpr std::size_t kMostLanes = 8;
    return std::span(snapshot.transactions.ids).first(std::min(snapshot.transactions.ids.size(), kMostLanes));
}

std::size_t firstSpanEndingFrom(const TransactionalIdView& id, Instant time) {
    return id.history.spans.partitionPoint([time](const TransactionSpan& span) { return span.to < time; });
}

/// However short the transaction, its bar can be seen.
void paintTransactionBar(Canvas& canvas, QRectF box, TransactionStatus status, const QStringList& labels) {
    box.setWidth(std::max(box.width() - 1, status == TransactionStatus::Aborted ? 2.5 : 1.0));
    canvas.box(box, colorOf(status));
    const TextStyle style{.size = std::clamp(qRound(box.height()) - 1, 10, 13),
                          .weight = QFont::DemiBold,
                          .color = theme::textOn(colorOf(status))};
    if (box.height() >= style.pixelSize() * 0.85 && box.width() > 24) {
        canvas.textIfItFits(box.adjusted(4, 0, -4, 0), labels, style);
    }
}

} // namespace

TransactionLanes::TransactionLanes(const Snapshot& snapshot, const TimeScale& scale, qreal labelWidth)
    : snapshot_(snapshot),
      scale_(scale),
      labelWidth_(labelWidth),
      ids_(idsWithLanes(snapshot)),
      pitch_(scale.area.height() / std::max<qreal>(1, static_cast<qreal>(ids_.size()))) {}

qreal TransactionLanes::fullHeight(const Snapshot& snapshot) {
    return static_cast<qreal>(idsWithLanes(snapshot).size()) * 24;
}

void TransactionLanes::paint(Canvas& canvas) const {
    const QRectF names(scale_.area.left() - labelWidth_, scale_.area.top(), labelWidth_,
                       scale_.area.height());
    paintLaneNames(canvas, names, ids_.size(), [this](std::size_t first, std::size_t end) {
        return end - first == 1 ? QStringList{filled(tr("txn %1"), ids_[first].id), toText(ids_[first].id)}
                                : QStringList{tr("transactions")};
    });
    QRectF rest = scale_.area;
    for (const TransactionalIdView& id : ids_) {
        paintLane(canvas, takeTop(rest, pitch_).adjusted(0, 0, 0, -pitch_ * 0.12), id);
    }
}

QString TransactionLanes::toolTipAt(QPointF point) const {
    const auto lane = static_cast<std::size_t>((point.y() - scale_.area.top()) / pitch_);
    if (lane >= ids_.size()) {
        return {};
    }
    const TransactionalIdView& id = ids_[lane];
    if (const std::size_t index = firstSpanEndingFrom(id, scale_.timeAt(point.x() - 2));
        index < id.history.spans.size()) {
        const TransactionSpan& span = id.history.spans[index];
        return span.from > scale_.timeAt(point.x() + 2)
                   ? QString()
                   : filled(tr("%1: %2\nfrom %3 to %4"), snapshot_.names->nodes[span.client], outcomeOf(span),
                            Words::clock(span.from), Words::clock(span.to));
    }
    return id.isOngoing()
               ? filled(tr("%1: open since %2"), id.id, Words::clock(*id.coordinated->metadata.startedAt))
               : QString();
}

void TransactionLanes::paintLane(Canvas& canvas, const QRectF& lane, const TransactionalIdView& id) const {
    canvas.box(scale_.cut(lane, kStart, snapshot_.now), theme::backdrop());
    qreal paintedTo = 0;
    const auto& spans = id.history.spans;
    for (std::size_t index = firstSpanEndingFrom(id, scale_.first());
         index < spans.size() && spans[index].from <= scale_.last(); ++index) {
        const TransactionSpan& span = spans[index];
        const QRectF box = scale_.cut(lane, span.from, span.to);
        // Of the many commits that may fall on one pixel, one is drawn.
        if (span.abortReason) {
            paintTransactionBar(canvas, box, TransactionStatus::Aborted,
                                {outcomeOf(span), RecordText::statusOf(TransactionStatus::Aborted)});
            paintedTo = box.left() + 2.5;
        } else if (box.right() > paintedTo) {
            paintTransactionBar(canvas, box.adjusted(std::max(paintedTo - box.left(), 0.0), 0, 0, 0),
                                TransactionStatus::Committed, {outcomeOf(span)});
            paintedTo = std::max(box.right(), box.left() + 1);
        }
    }
    if (const Instant since = id.isOngoing() ? *id.coordinated->metadata.startedAt : kNever;
        since <= scale_.last() && snapshot_.now >= scale_.first()) {
        paintTransactionBar(canvas, scale_.cut(lane, since, snapshot_.now), TransactionStatus::Open,
                            {RecordText::statusOf(TransactionStatus::Open)});
    }
}

QString TransactionLanes::outcomeOf(const TransactionSpan& span) {
    // In the order of AbortReason.
    const QStringList aborts{tr("aborted by its producer"), tr("aborted: timed out"), tr("aborted: fenced")};
    return span.abortReason ? aborts[static_cast<qsizetype>(*span.abortReason)]
                            : RecordText::statusOf(TransactionStatus::Committed);
}

} // namespace lab
