#include "gui/views/producer/producer_definition.h"

#include "gui/views/producer/producer_chart.h"
#include "gui/views/producer/producer_tab.h"
#include "models/features/producer/producer_stages.h"
#include "models/features/protocol/protocol_csv.h"

namespace lab {

namespace {

QByteArray tabulateProducer(const ChartData& data) {
    return stagesCsv(data.snapshot->producerPipeline ? ProducerStages::of(*data.snapshot)
                                                     : std::vector<PipelineStage>());
}

Tab makeProducerTab(ViewHost& host) {
    auto* tab = new ProducerTab(host);
    return {tab, tab};
}

} // namespace

ViewDefinition defineProducerView() {
    return {
        .type = viewType("producer"),
        .chart = ChartKind{.label = QT_TRANSLATE_NOOP("Charts", "Producer"),
                           .draw = ProducerChart::draw,
                           .tabulate = tabulateProducer},
        .tab = TabKind{.title = QT_TRANSLATE_NOOP("Views", "Producer"),
                       .make = makeProducerTab,
                       .section = TabKind::Section::Clients,
                       .timeline = TabKind::Timeline::Folded},
    };
}

} // namespace lab
