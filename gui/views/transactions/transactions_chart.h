#pragma once

#include "gui/chart/chart.h"

#include <QCoreApplication>

namespace lab {

/// Gives the diagram of transactions the title and legend that it needs to stand alone.
class TransactionsChart {
    Q_DECLARE_TR_FUNCTIONS(TransactionsChart)

public:
    static ExportPage::Part draw(const ChartData& data, FigureRoom room);
};

} // namespace lab
