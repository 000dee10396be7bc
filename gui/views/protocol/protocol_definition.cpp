#include "gui/views/protocol/protocol_definition.h"

#include "gui/views/protocol/protocol_charts.h"
#include "gui/views/protocol/protocol_tab.h"
#include "models/features/protocol/protocol_csv.h"

namespace lab {

namespace {

QByteArray tabulateProtocol(const ChartData& data) {
    return traceCsv(*data.trace, *data.snapshot->names);
}

Tab makeProtocolTab(ViewHost& host) {
    auto* tab = new ProtocolTab;
    QObject::connect(tab, &ProtocolTab::consumerSelected, &host, &ViewHost::consumerSelected);
    QObject::connect(tab, &ProtocolTab::traceWanted, &host.session(), &Session::watchTrace);
    return {tab, tab};
}

QByteArray tabulatePipeline(const ChartData& data) {
    return stagesCsv(data.snapshot->pipeline ? PipelineStages::of(*data.snapshot)
                                             : std::vector<PipelineStage>());
}

} // namespace

ViewDefinition defineProtocolView() {
    return {
        .type = viewType("protocol"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Requests"),
                           .draw = ProtocolCharts::sequence,
                           .tabulate = tabulateProtocol},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Protocol"),
                       .make = makeProtocolTab,
                       .section = TabKind::Section::Clients,
                       .timeline = TabKind::Timeline::Low,
                       .followsSearch = true,
                       .isWide = true},
    };
}

ViewDefinition definePipelineView() {
    return {
        .type = viewType("pipeline"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Fetch pipeline"),
                           .draw = ProtocolCharts::pipeline,
                           .tabulate = tabulatePipeline},
        .partOf = viewType("protocol"),
        .isAboutOneConsumer = true,
    };
}

} // namespace lab
