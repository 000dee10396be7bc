#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives each diagram of one group the title and legend that it needs to stand alone.
class SheetParts {
    Q_DECLARE_TR_FUNCTIONS(SheetParts)

public:
    static ExportPage::Part assignment(const ChartData& data, std::size_t index, FigureRoom room);

    static ExportPage::Part timeline(const ChartData& data, std::size_t index, FigureRoom room);
    static ExportPage::Part offsets(const ChartData& data, std::size_t index, FigureRoom room);
    static ExportPage::Part lag(const ChartData& data, std::size_t index, FigureRoom room);

private:
    static ExportPage::Part cards(const ChartData& data, const GroupView& group, FigureRoom room);
    static ExportPage::Part overview(const ChartData& data, const GroupView& group, FigureRoom room);
};

} // namespace lab
