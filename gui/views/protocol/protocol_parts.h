#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives the sequence diagram and the fetch pipeline the title and legend that they need to stand alone.
class ProtocolParts {
    Q_DECLARE_TR_FUNCTIONS(ProtocolParts)

public:
    static Sheet::Part sequence(const ChartData& data, FigureRoom room);
    static Sheet::Part pipeline(const ChartData& data, FigureRoom room);
};

} // namespace lab
