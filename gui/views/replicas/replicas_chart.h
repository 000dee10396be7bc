#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the diagram of leaders and replicas the title and legend that it needs to stand alone.
class ReplicasChart {
    Q_DECLARE_TR_FUNCTIONS(ReplicasChart)

public:
    static ExportPage::Part draw(const ChartData& data, FigureRoom room);
};

} // namespace lab
