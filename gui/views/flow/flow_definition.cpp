#include "gui/views/flow/flow_definition.h"

#include "gui/views/flow/flow_chart.h"
#include "gui/views/flow/flow_view.h"
#include "models/features/flow/flow_csv.h"

#include <QScrollArea>

namespace lab {

namespace {

QByteArray tabulateFlow(const ChartData& data) {
    return flowCsv(*data.snapshot, data.snapshot->groups);
}

Tab makeFlowTab(ViewHost& host) {
    auto* view = new FlowView(host);
    return {view->inScrollArea(), view};
}

} // namespace

ViewDefinition defineFlowView() {
    return {
        .type = viewType("flow"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Flow"),
                           .draw = FlowChart::draw,
                           .tabulate = tabulateFlow,
                           .hasMotion = true},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Flow"),
                       .make = makeFlowTab,
                       .timeline = TabKind::Timeline::Low,
                       .followsSearch = true},
    };
}

} // namespace lab
