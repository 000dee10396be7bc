#include "gui/views/registry.h"

#include "gui/views/assignment/assignment_definition.h"
#include "gui/views/compare/compare_definition.h"
#include "gui/views/data_path/data_path_definition.h"
#include "gui/views/flow/flow_definition.h"
#include "gui/views/log/log_definition.h"
#include "gui/views/offsets/offsets_definition.h"
#include "gui/views/producer/producer_definition.h"
#include "gui/views/protocol/protocol_definition.h"
#include "gui/views/records/records_definition.h"
#include "gui/views/replicas/replicas_definition.h"
#include "gui/views/setup/setup_definition.h"
#include "gui/views/throughput/throughput_definition.h"
#include "gui/views/timeline/timeline_definition.h"
#include "gui/views/transactions/transactions_definition.h"

#include <algorithm>
#include <stdexcept>

namespace lab {

namespace {

/// The export dialog and `--help` list the charts in this order.
std::span<const ViewDefinition> definitions() {
    // clang-format off
    static const std::array all{
        defineFlowView(),
        defineAssignmentView(),
        defineCompareView(),
        defineTimelineView(),
        defineOffsetsView(),
        defineLagView(),
        defineProtocolView(),
        definePipelineView(),
        defineProducerView(),
        defineTransactionsView(),
        defineReplicasView(),
        defineFailoverView(),
        defineLogView(),
        defineDataPathView(),
        defineThroughputView(),
        defineRecordsView(),
        defineSetupView(),
    };
    // clang-format on
    static_assert(all.size() == kViewTypes.size(), "each row of kViewTypes needs its definition here");
    return all;
}

std::vector<ChartKind> collectCharts() {
    std::vector<ChartKind> charts;
    for (const ViewDefinition& view : definitions()) {
        if (view.chart) {
            charts.push_back(*view.chart);
            charts.back().type = view.type;
        }
    }
    return charts;
}

} // namespace

const ViewDefinition& Views::definitionOf(const ViewType* type) {
    const auto found = std::ranges::find(definitions(), type, &ViewDefinition::type);
    if (found == definitions().end()) {
        throw std::logic_error(std::string("the registry lacks the view ") + type->name);
    }
    return *found;
}

std::span<const ChartKind> Views::charts() {
    static const std::vector<ChartKind> all = collectCharts();
    return all;
}

QStringList Views::chartNames() {
    QStringList names;
    for (const ChartKind& chart : charts()) {
        names << chart.type->name;
    }
    return names;
}

const ChartKind& Views::chartOf(const ViewType* type) {
    const std::span<const ChartKind> all = charts();
    const auto found = std::ranges::find(all, type, &ChartKind::type);
    if (found == all.end()) {
        throw std::logic_error(std::string("there is no chart of the view ") + type->name);
    }
    return *found;
}

} // namespace lab
