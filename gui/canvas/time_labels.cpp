#include "gui/canvas/time_labels.h"

#include <QPen>
#include <QRectF>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace lab {

void paintTimeLabels(Canvas& canvas, const TimeScale& scale, qreal top,
                     const std::function<QString(Instant)>& labelOf) {
    const TextStyle style{.size = 13, .color = theme::muted(), .align = Qt::AlignHCenter};
    const qreal width = style.widthOf(labelOf(scale.last())) + 30;
    const double least = (scale.lastSecond - scale.firstSecond) * width / std::max(scale.area.width(), 1.0);
    constexpr auto kRoundSeconds = std::to_array<std::int64_t>(
        {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 21'600, 86'400});
    const auto round = std::ranges::find_if(
        kRoundSeconds, [least](std::int64_t seconds) { return static_cast<double>(seconds) >= least; });
    const std::chrono::seconds step(round != kRoundSeconds.end()
                                        ? *round
                                        : kRoundSeconds.back() *
                                              std::llround(std::ceil(least / kRoundSeconds.back())));
    for (Instant time = nextBeat(scale.first(), step); time <= scale.last(); time += step) {
        const qreal x = scale.x(time);
        canvas.line({x, top}, {x, top + 4}, QPen(theme::faint()));
        if (x + (width / 2) - 30 <= scale.area.right()) {
            canvas.text(QRectF(x - (width / 2), top + 4, width, 20), labelOf(time), style);
        }
    }
}

} // namespace lab
