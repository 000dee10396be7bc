#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the throughput diagram the title and legend that it needs to stand alone.
class ThroughputChart {
    Q_DECLARE_TR_FUNCTIONS(ThroughputChart)

public:
    static ExportPage::Part draw(const ChartData& data, FigureRoom room);
};

} // namespace lab
