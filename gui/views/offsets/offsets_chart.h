#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the diagram of a group's commits the title and legend that it needs to stand alone.
class OffsetsChart {
    Q_DECLARE_TR_FUNCTIONS(OffsetsChart)

public:
    static ExportPage::Part draw(const ChartData& data, std::size_t index, FigureRoom room);
};

} // namespace lab
