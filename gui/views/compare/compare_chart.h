#pragma once

#include "gui/chart/chart.h"
#include "models/assign/quick_chart.h"

namespace lab {

/// Gives a comparison, simulated or not, the title, verdict and legend that it needs to stand alone.
class CompareChart {
    Q_DECLARE_TR_FUNCTIONS(CompareChart)

public:
    static ExportPage::Part comparison(const ChartData& data, std::size_t index, FigureRoom room);
    static Chart quickChart(const QuickChart& chart, std::span<const Assignor> strategies);

private:
    static ExportPage::Part rows(const std::shared_ptr<const Comparison>& comparison, std::size_t index,
                                 FigureRoom room);
    static ExportPage::Part wholeRun(const ChartData& data, std::size_t index, FigureRoom room);
    static ExportPage::Part skewByTopics(const std::vector<QuickChart::SkewStep>& steps);
    static QStringList factsOf(const Comparison& comparison, const GroupComparison& group);
};

} // namespace lab
