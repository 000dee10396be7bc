#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"

#include <QString>

#include <functional>

namespace lab {

/// Draws ticks and labels at round times, below `top`. It is for a plot that has no QCustomPlot axis.
void paintTimeLabels(Canvas& canvas, const TimeScale& scale, qreal top,
                     const std::function<QString(Instant)>& labelOf);

} // namespace lab
