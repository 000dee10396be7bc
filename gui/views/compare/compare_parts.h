#pragma once

#include "gui/chart/chart.h"
#include "models/assign/quick_chart.h"

namespace lab {

/// Gives a comparison, simulated or not, the title, verdict and legend that it needs to stand alone.
class CompareParts {
    Q_DECLARE_TR_FUNCTIONS(CompareParts)

public:
    static Sheet::Part comparison(const ChartData& data, std::size_t index, FigureRoom room);
    static Chart quickChart(const QuickChart& chart, std::span<const Assignor> strategies);

private:
    static Sheet::Part rows(const std::shared_ptr<const Comparison>& comparison, std::size_t index,
                            FigureRoom room);
    static Sheet::Part skewByTopics(const std::vector<QuickChart::SkewStep>& steps);
    static QStringList factsOf(const Comparison& comparison, const GroupComparison& group);
};

} // namespace lab
