#include "gui/views/throughput/throughput_definition.h"

#include "gui/views/throughput/throughput_chart.h"
#include "gui/views/throughput/throughput_view.h"
#include "models/features/throughput/throughput_csv.h"

#include <QScrollArea>

namespace lab {

namespace {

QByteArray tabulateThroughput(const ChartData& data) {
    return throughputCsv(*data.snapshot);
}

Tab makeThroughputTab(ViewHost& /*host*/) {
    auto* view = new ThroughputView;
    return {view->inScrollArea(), view};
}

} // namespace

ViewDefinition defineThroughputView() {
    return {
        .type = viewType("throughput"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Throughput"),
                           .draw = ThroughputChart::draw,
                           .tabulate = tabulateThroughput},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Throughput"),
                       .make = makeThroughputTab,
                       .section = TabKind::Section::Clients,
                       .timeline = TabKind::Timeline::Low},
    };
}

} // namespace lab
