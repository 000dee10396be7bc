#pragma once

#include "models/compare/comparison.h"
#include "models/features/log/log_page.h"
#include "models/features/throughput/throughput.h"
#include "models/view/view_type.h"

#include <span>

namespace lab {

/// What a chart is drawn from.
struct ChartData {
    SharedSnapshot snapshot;
    // What the snapshot was taken with, and narrowed to.
    Watch watch;
    QString search;
    // Each of these two is made from the line above it, and only for a chart that needs it.
    Variation variation;
    std::shared_ptr<const Comparison> comparison;
    /// Without nodes, it has the usual ones.
    TraceRequest traceRequest;
    std::shared_ptr<const Trace> trace;

    /// Empty for all groups.
    std::optional<std::size_t> onlyGroup;
    LogCursor logCursor;
    TrafficUnit unit = TrafficUnit::Records;
    /// The names of the things that are to stand out.
    QStringList highlights;

    /// The chosen group, or else the first.
    GroupFocus focus() const;
    /// The chosen one of a snapshot's or a comparison's groups, or else all of them.
    template <typename Group>
    std::span<const Group> chosenAmong(const std::vector<Group>& groups) const {
        return onlyGroup ? std::span(groups).subspan(*onlyGroup, 1) : std::span(groups);
    }

    /// Keeps the choices, and takes a snapshot of the moment that the run has reached.
    void observe(const Run& run);
    /// Whether it has all that a view of this type is drawn from.
    bool isCompleteFor(const ViewType& type) const;
    /// Replays whatever such a view still lacks, which may take long.
    void completeFor(const ViewType& type, const Progress& progress);

private:
    void addComparison(const Progress& progress);
    void addTrace(const Progress& progress);
};

} // namespace lab
