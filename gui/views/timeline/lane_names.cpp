#include "gui/views/timeline/lane_names.h"

#include "models/text/words.h"

#include <cmath>
#include <utility>

namespace lab {

namespace {

/// Divides the lanes among names, each of which needs the room of `together` lanes.
std::vector<std::size_t> endsOfNames(std::size_t lanes, std::size_t together,
                                     const std::vector<std::size_t>& bandEnds) {
    const bool followsBands = together > 1 && bandEnds.size() > 1;
    std::vector<std::size_t> ends;
    for (std::size_t end = 1; end <= lanes; ++end) {
        const std::size_t first = ends.empty() ? 0 : ends.back();
        const bool leavesRoom = end - first >= together && lanes - end >= together;
        if (end == lanes || (leavesRoom && (!followsBands || std::ranges::binary_search(bandEnds, end)))) {
            ends.push_back(end);
        }
    }
    return ends;
}

} // namespace

qreal leastNamedPitch() {
    return TextStyle{.size = 11}.pixelSize();
}

void paintLaneNames(Canvas& canvas, const QRectF& area, std::size_t lanes,
                    const std::function<QStringList(std::size_t first, std::size_t end)>& namesOf,
                    const std::vector<std::size_t>& bandEnds) {
    const qreal pitch = area.height() / static_cast<qreal>(std::max<std::size_t>(lanes, 1));
    const auto together = static_cast<std::size_t>(std::ceil(leastNamedPitch() / std::max(pitch, 0.01)));
    std::size_t next = 0;
    for (const std::size_t end : endsOfNames(lanes, together, bandEnds)) {
        const std::size_t first = std::exchange(next, end);
        const QRectF box(area.left(), area.top() + (static_cast<qreal>(first) * pitch), area.width() - 8,
                         static_cast<qreal>(end - first) * pitch);
        const TextStyle style{.size = std::clamp(qRound(box.height()) - 2, 11, 14),
                              .color = theme::muted(),
                              .elide = Qt::ElideMiddle};
        const QStringList names = namesOf(first, end);
        const auto fitting = std::ranges::find_if(names, [&](const QString& name) {
            return style.fittedTo(name, box.width(), 11).widthOf(name) <= box.width();
        });
        const QString& name = fitting != names.end() ? *fitting : names.back();
        canvas.text(box, name, style.fittedTo(name, box.width(), 11));
        if (together > 1) {
            canvas.line({area.right() - 3, box.top() + 1}, {area.right() - 3, box.bottom() - 1},
                        QPen(theme::faint(), 1.5, Qt::SolidLine, Qt::FlatCap));
        }
    }
}

QStringList namesOfLanes(const Snapshot& snapshot, const Partitions& partitions) {
    if (partitions.size() == 1) {
        return {snapshot.shortNameOf(partitions.front())};
    }
    Partitions sorted = partitions;
    std::ranges::sort(sorted);
    return {snapshot.shortListOf(sorted), Words::partitions(std::ssize(partitions))};
}

} // namespace lab
