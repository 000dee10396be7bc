#pragma once

#include "gui/chart/chart.h"

#include <QCoreApplication>

namespace lab {

/// Gives the diagram of a producer the title and legend that it needs to stand alone.
class ProducerChart {
    Q_DECLARE_TR_FUNCTIONS(ProducerChart)

public:
    static ExportPage::Part draw(const ChartData& data, FigureRoom room);
};

} // namespace lab
