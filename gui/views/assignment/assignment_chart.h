#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the diagram of a group's assignment the title and legend that it needs to stand alone.
class AssignmentChart {
    Q_DECLARE_TR_FUNCTIONS(AssignmentChart)

public:
    static ExportPage::Part draw(const ChartData& data, std::size_t index, FigureRoom room);

private:
    static ExportPage::Part cards(const ChartData& data, const GroupView& group, FigureRoom room);
    static ExportPage::Part overview(const ChartData& data, const GroupView& group, FigureRoom room);
};

} // namespace lab
