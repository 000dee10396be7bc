#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives each diagram of one group the title and legend that it needs to stand alone.
class SheetParts {
    Q_DECLARE_TR_FUNCTIONS(SheetParts)

public:
    static Sheet::Part assignment(const ChartData& data, std::size_t index, FigureRoom room);

    static Sheet::Part timeline(const ChartData& data, std::size_t index, FigureRoom room);
    static Sheet::Part offsets(const ChartData& data, std::size_t index, FigureRoom room);
    static Sheet::Part lag(const ChartData& data, std::size_t index, FigureRoom room);

private:
    static Sheet::Part cards(const ChartData& data, const GroupView& group, FigureRoom room);
    static Sheet::Part overview(const ChartData& data, const GroupView& group, FigureRoom room);
};

} // namespace lab
