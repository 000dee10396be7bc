#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the sequence diagram and the fetch pipeline the title and legend that they need to stand alone.
class ProtocolCharts {
    Q_DECLARE_TR_FUNCTIONS(ProtocolCharts)

public:
    static ExportPage::Part sequence(const ChartData& data, FigureRoom room);
    static ExportPage::Part pipeline(const ChartData& data, FigureRoom room);
};

} // namespace lab
