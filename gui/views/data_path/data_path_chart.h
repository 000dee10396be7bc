#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the diagram of the data path the title that it needs to stand alone.
class DataPathChart {
    Q_DECLARE_TR_FUNCTIONS(DataPathChart)

public:
    static ExportPage::Part draw(const ChartData& data, FigureRoom room);
};

} // namespace lab
