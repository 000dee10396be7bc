#include "models/view/chart_data.h"

#include "models/features/protocol/lifelines.h"
#include "models/run/search.h"

namespace lab {

GroupFocus ChartData::focus() const {
    const std::size_t group = onlyGroup.value_or(0);
    return {snapshot, group < snapshot->groups.size() ? &snapshot->groups[group] : nullptr};
}

void ChartData::observe(const Run& run) {
    snapshot = narrowedTo(takeSnapshot(run, watch), search);
    comparison.reset();
    trace.reset();
}

bool ChartData::isCompleteFor(const ViewType& type) const {
    return (type.replay != ViewType::Replay::Comparison || comparison) &&
           (type.replay != ViewType::Replay::Trace || trace);
}

void ChartData::completeFor(const ViewType& type, const Progress& progress) {
    if (isCompleteFor(type)) {
        return;
    }
    if (type.replay == ViewType::Replay::Comparison) {
        addComparison(progress);
    } else {
        addTrace(progress);
    }
}

void ChartData::addComparison(const Progress& progress) {
    const VariantSet variantSet(*snapshot->scenario, variation, onlyGroup.value_or(0));
    comparison = std::make_shared<const Comparison>(compare(variantSet, snapshot->now, progress));
}

void ChartData::addTrace(const Progress& progress) {
    TraceRequest request = traceRequest;
    request.to = std::min(request.to, snapshot->now);
    if (request.nodes.empty()) {
        request.nodes = usualLifelines(*snapshot, focus().group);
    }
    trace = traceOf(*snapshot->scenario, *snapshot->names, request, progress);
}

} // namespace lab
