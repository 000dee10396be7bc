#include "gui/views/timeline/lane_names.h"

#include "models/text/words.h"

#include <cmath>

namespace lab {

qreal leastNamedPitch() {
    return TextStyle{.size = 11}.pixelSize();
}

void paintLaneNames(Canvas& canvas, const QRectF& area, std::size_t lanes,
                    const std::function<QStringList(std::size_t first, std::size_t end)>& namesOf) {
    const qreal pitch = area.height() / static_cast<qreal>(std::max<std::size_t>(lanes, 1));
    const auto together = static_cast<std::size_t>(std::ceil(leastNamedPitch() / std::max(pitch, 0.01)));
    // The remainder is spread over the names, as a last name for fewer lanes would be too close to its
    // neighbour.
    const std::size_t count = lanes == 0 ? 0 : std::max<std::size_t>(lanes / together, 1);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t first = lanes * index / count;
        const std::size_t end = lanes * (index + 1) / count;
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
