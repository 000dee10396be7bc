#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the diagram of a log the title and legend that it needs to stand alone.
class LogChart {
    Q_DECLARE_TR_FUNCTIONS(LogChart)

public:
    static ExportPage::Part draw(const ChartData& data, FigureRoom room);
};

} // namespace lab
