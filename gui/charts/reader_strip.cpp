#include "gui/charts/reader_strip.h"

#include "gui/theme/theme.h"

namespace lab {

void ReaderStrip::paint(Canvas& canvas, Instant from) const {
    constexpr qreal kThinnestRow = 2;
    const QRectF& area = scale_.area;
    const std::span<const PartitionView> partitions(group_.partitions);
    const std::size_t rows =
        std::min(partitions.size(), static_cast<std::size_t>(area.height() / kThinnestRow));
    const qreal pitch = area.height() / static_cast<qreal>(rows);
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t first = row * partitions.size() / rows;
        if (const std::vector<ReaderSpan>* spans =
                mostTelling(partitions.subspan(first, ((row + 1) * partitions.size() / rows) - first))) {
            const QRectF lane(area.left(), area.top() + (static_cast<qreal>(row) * pitch), area.width(),
                              pitch >= 4 ? pitch - 0.8 : pitch + 0.4);
            paintLane(canvas, lane, *spans, from);
        }
    }
}

void ReaderStrip::paintLane(Canvas& canvas, const QRectF& lane, const std::vector<ReaderSpan>& spans,
                            Instant from) const {
    // A gap of a few milliseconds must still leave a mark.
    constexpr qreal kNarrowestGap = 2.5;
    // Beyond so many consumers, thin lanes in their own colours would be a blur in which trouble is lost.
    constexpr std::size_t kMostColours = 36;
    const bool isPlain = group_.consumers.size() > kMostColours && lane.height() < 4;
    from = std::max(from, scale_.first());
    for (std::size_t index = 0; index < spans.size() && spans[index].from < scale_.last(); ++index) {
        const Instant end = index + 1 < spans.size() ? spans[index + 1].from : now_;
        if (end < from) {
            continue;
        }
        QRectF box = scale_.cut(lane, std::max(spans[index].from, from), end);
        if (const std::optional<ConsumerIndex> reader = spans[index].reader) {
            canvas.box(box, theme::paled(isPlain ? theme::kCrowd : theme::consumerColor(*reader), paleness_));
            continue;
        }
        box.setLeft(std::max(lane.left(), std::min(box.left(), box.right() - kNarrowestGap)));
        isPlain ? canvas.box(box, theme::paled(theme::kTroubleHatch, paleness_)) : canvas.hatch(box);
    }
}

const std::vector<ReaderSpan>* ReaderStrip::mostTelling(std::span<const PartitionView> partitions) const {
    const std::vector<ReaderSpan>* chosen = nullptr;
    Duration longest{-1};
    const Instant since = scale_.first();
    for (const PartitionView& partition : partitions) {
        const auto lane = group_.history.lanes.find(partition.id);
        if (lane == group_.history.lanes.end()) {
            continue;
        }
        if (const Duration unread = unreadTimeIn(lane->second, since, now_); unread > longest) {
            chosen = &lane->second;
            longest = unread;
        }
    }
    return chosen;
}

} // namespace lab
