#pragma once

#include "gui/chart/chart.h"

namespace lab {

/// Gives each diagram of the brokers and their logs the title and legend that it needs to stand alone.
class ClusterParts {
    Q_DECLARE_TR_FUNCTIONS(ClusterParts)

public:
    static ExportPage::Part replicas(const ChartData& data, FigureRoom room);
    static ExportPage::Part failover(const ChartData& data, FigureRoom room);
    static ExportPage::Part log(const ChartData& data, FigureRoom room);
    static ExportPage::Part dataPath(const ChartData& data, FigureRoom room);
    static ExportPage::Part throughput(const ChartData& data, FigureRoom room);

private:
    static QString moment(const Snapshot& snapshot);
};

} // namespace lab
