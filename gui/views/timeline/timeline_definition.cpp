#include "gui/views/timeline/timeline_definition.h"

#include "gui/views/timeline/timeline_charts.h"
#include "models/features/timeline/timeline_csv.h"

namespace lab {

namespace {

QByteArray tabulateTimeline(const ChartData& data) {
    return timelineCsv(*data.snapshot, data.chosenAmong(data.snapshot->groups));
}

QByteArray tabulateLag(const ChartData& data) {
    return lagCsv(*data.snapshot, data.chosenAmong(data.snapshot->groups));
}

QByteArray tabulateFailover(const ChartData& data) {
    return failoverCsv(*data.snapshot);
}

} // namespace

ViewDefinition defineTimelineView() {
    return {
        .type = viewType("timeline"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Timeline"),
                           .draw = TimelineCharts::timeline,
                           .tabulate = tabulateTimeline,
                           .subject = ChartKind::Subject::Time},
    };
}

ViewDefinition defineLagView() {
    return {
        .type = viewType("lag"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Lag"),
                           .draw = TimelineCharts::lag,
                           .tabulate = tabulateLag,
                           .subject = ChartKind::Subject::Time},
    };
}

ViewDefinition defineFailoverView() {
    return {
        .type = viewType("failover"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Failover timeline"),
                           .draw = TimelineCharts::failover,
                           .tabulate = tabulateFailover,
                           .subject = ChartKind::Subject::Time},
    };
}

} // namespace lab
