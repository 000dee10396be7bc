#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Draws a chart without its title and legend, as large as fits.
void paintFitted(Canvas& canvas, const QRectF& area, const ChartKind& kind, const ChartData& data);

} // namespace lab
