#pragma once

#include "broker/core/time.h"

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace lab {

/// Maps the seconds on view to the width of a plot.
struct TimeScale {
    QRectF area;
    double firstSecond = 0;
    double lastSecond = 1;

    /// A time that is out of view maps to the nearer edge, which is how shapes are clipped to the plot.
    qreal x(Instant time) const {
        const double fraction = (toSeconds(time) - firstSecond) / (lastSecond - firstSecond);
        return area.left() + (std::clamp(fraction, 0.0, 1.0) * area.width());
    }

    Instant timeAt(qreal x) const {
        const double seconds = firstSecond + ((x - area.left()) / area.width() * (lastSecond - firstSecond));
        return kStart + Duration(std::llround(seconds * 1000));
    }

    /// The part of a horizontal bar that lies between two times.
    QRectF cut(const QRectF& lane, Instant from, Instant to) const {
        return {QPointF(x(from), lane.top()), QPointF(x(to), lane.bottom())};
    }

    Instant first() const { return timeAt(area.left()); }
    Instant last() const { return timeAt(area.right()); }
    bool shows(Instant time) const { return time >= first() && time <= last(); }
};

/// The smallest round number that is at least `least`, for the step between the grid lines of a value axis.
inline std::int64_t roundStep(std::int64_t least) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const std::int64_t digits : {5, 10, 15, 20, 25, 40}) {
            if (digits * power >= least) {
                return digits * power;
            }
        }
    }
}

} // namespace lab
