#include "gui/canvas/reader_strip.h"

#include "gui/theme/theme.h"

#include <QPainter>

namespace lab {

namespace {

/// Extends the outline horizontally to `x`, and then up or down to `y`.
void stepTo(QPolygonF& outline, qreal x, qreal y) {
    if (const qreal level = outline.back().y(); level != y) {
        outline << QPointF(x, level) << QPointF(x, y);
    }
}

} // namespace

void ReaderStrip::paint(Canvas& canvas, Instant from) const {
    if (scale_.area.isEmpty()) {
        return;
    }
    if (isSummary()) {
        paintShares(canvas, from);
        return;
    }
    QRectF rest = scale_.area;
    const qreal pitch = rest.height() / static_cast<qreal>(group_.partitions.size());
    for (const PartitionView& partition : group_.partitions) {
        const QRectF lane = takeTop(rest, pitch).adjusted(0, 0, 0, pitch >= 4 ? -0.8 : 0.4);
        if (const auto spans = group_.history.lanes.find(partition.id); spans != group_.history.lanes.end()) {
            paintLane(canvas, lane, spans->second, from);
        }
    }
}

std::vector<std::pair<ConsumerIndex, QRectF>> ReaderStrip::stripesOf(const ReaderSpan& span, QRectF box) {
    const qreal height = box.height() / static_cast<qreal>(span.others.size() + 1);
    std::vector<std::pair<ConsumerIndex, QRectF>> stripes;
    for (const ConsumerIndex reader : span.readers()) {
        stripes.emplace_back(reader, takeTop(box, height));
    }
    return stripes;
}

bool ReaderStrip::isSummary() const {
    constexpr qreal kThinnestLane = 0.7;
    return !group_.partitions.empty() &&
           static_cast<qreal>(group_.partitions.size()) * kThinnestLane > scale_.area.height();
}

void ReaderStrip::paintLane(Canvas& canvas, const QRectF& lane, const std::vector<ReaderSpan>& spans,
                            Instant from) const {
    // A partition that goes unread for a few milliseconds must still be visible.
    constexpr qreal kNarrowestGap = 2.5;
    from = std::max(from, scale_.first());
    for (std::size_t index = 0; index < spans.size() && spans[index].from < scale_.last(); ++index) {
        const Instant end = index + 1 < spans.size() ? spans[index + 1].from : now_;
        if (end < from) {
            continue;
        }
        QRectF box = scale_.cut(lane, std::max(spans[index].from, from), end);
        if (spans[index].reader) {
            for (const auto& [reader, stripe] : stripesOf(spans[index], box)) {
                canvas.box(stripe, theme::paled(theme::consumerColor(group_.colorOf(reader)), paleness_));
            }
            continue;
        }
        box.setLeft(std::max(lane.left(), std::min(box.left(), box.right() - kNarrowestGap)));
        canvas.hatch(box);
    }
}

/// A few unread partitions among thousands must still show, so their band has a minimum height.
void ReaderStrip::paintShares(Canvas& canvas, Instant from) const {
    constexpr qreal kLeastUnreadHeight = 3;
    const QRectF& area = scale_.area;
    const auto columnOf = [&](Instant time) {
        return static_cast<std::size_t>(scale_.x(std::max(time, from)) - area.left());
    };
    const qreal unit = area.height() / static_cast<qreal>(group_.partitions.size());
    QPolygonF all{{scale_.x(from), area.bottom()}};
    QPolygonF unread = all;
    CoverageSpan present;
    auto next = group_.coverage.begin();
    for (; next != group_.coverage.end() && next->from <= std::max(from, scale_.first()); ++next) {
        present = *next;
    }
    for (std::size_t column = columnOf(from); column < columnOf(now_); ++column) {
        // Each column of pixels shows its worst moment, so that a gap in reading is visible however short it
        // is.
        std::int64_t worst = present.unread;
        for (; next != group_.coverage.end() && columnOf(next->from) <= column; ++next) {
            present = *next;
            worst = std::max(worst, present.unread);
        }
        const qreal x = area.left() + static_cast<qreal>(column);
        const qreal unreadHeight = std::max(static_cast<qreal>(worst) * unit, kLeastUnreadHeight);
        stepTo(all, x, area.bottom() - (static_cast<qreal>(present.lanes) * unit));
        stepTo(unread, x, area.bottom() - (worst > 0 ? unreadHeight : 0));
    }
    for (const auto& [outline, color] :
         {std::pair(all, theme::kManyConsumersColor), std::pair(unread, theme::trouble())}) {
        QPolygonF closed = outline;
        stepTo(closed, scale_.x(now_), area.bottom());
        canvas.graph(closed, theme::paled(color, paleness_));
    }
}

} // namespace lab
