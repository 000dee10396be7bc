#pragma once

#include "gui/chart/export_page.h"
#include "models/view/chart_data.h"

#include <QCoreApplication>

namespace lab {

class FlowChart {
    Q_DECLARE_TR_FUNCTIONS(FlowChart)

public:
    static ExportPage::Part draw(const ChartData& data, FigureRoom room);
};

} // namespace lab
