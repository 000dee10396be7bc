#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the timelines of readers, of lag and of leaders the titles and legends that they need to stand
/// alone.
class TimelineCharts {
    Q_DECLARE_TR_FUNCTIONS(TimelineCharts)

public:
    static ExportPage::Part timeline(const ChartData& data, std::size_t index, FigureRoom room);
    static ExportPage::Part lag(const ChartData& data, std::size_t index, FigureRoom room);
    static ExportPage::Part failover(const ChartData& data, FigureRoom room);
};

} // namespace lab
