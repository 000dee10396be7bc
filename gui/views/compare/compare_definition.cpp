#include "gui/views/compare/compare_definition.h"

#include "gui/views/compare/compare_chart.h"
#include "gui/views/compare/compare_tab.h"
#include "models/compare/comparison_report.h"

namespace lab {

namespace {

QByteArray tabulateCompare(const ChartData& data) {
    return ComparisonReport::csv(*data.comparison, data.chosenAmong(data.comparison->groups));
}

Tab makeCompareTab(ViewHost& host) {
    auto* tab = new CompareTab;
    QObject::connect(tab, &CompareTab::quickChartRequested, &host, &ViewHost::quickChartRequested);
    QObject::connect(tab, &CompareTab::seekRequested, &host, [&host](Instant time) {
        host.session().setPlaying(false);
        host.session().seek(time);
    });
    return {tab, tab};
}

} // namespace

ViewDefinition defineCompareView() {
    return {
        .type = viewType("compare"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Comparison"),
                           .draw = CompareChart::comparison,
                           .tabulate = tabulateCompare},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Compare"),
                       .make = makeCompareTab,
                       .timeline = TabKind::Timeline::Folded,
                       .isWide = true},
    };
}

} // namespace lab
