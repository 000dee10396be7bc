#pragma once

#include "models/compare/comparison.h"
#include "models/compare/figure_kind.h"
#include "models/features/log/log_page.h"
#include "models/features/throughput/throughput.h"
#include "models/view/view_type.h"

#include <span>

namespace lab {

/// What a chart is drawn from.
struct ChartData {
    SharedSnapshot snapshot;
    // What the snapshot was asked to watch, and the search text that it was narrowed to.
    Watch watch;
    QString search;
    // `comparison` is made from `variation`, and `trace` from `traceRequest`, but only for a chart that needs
    // them.
    Variation variation;
    std::shared_ptr<const Comparison> comparison;
    /// If this is set, a comparison shows the whole run with these lag curves, instead of the last change of
    /// membership.
    std::optional<LagMeasure> lagMeasure;
    /// If the request names no nodes, usualLifelines() chooses them.
    TraceRequest traceRequest;
    std::shared_ptr<const Trace> trace;

    /// The index of the one group to show. Empty to show all groups.
    std::optional<std::size_t> onlyGroup;
    LogCursor logCursor;
    TrafficUnit unit = TrafficUnit::Records;
    /// Whether messages are shown on their way. Without motion, a picture has the exact state of its moment.
    bool hasMotion = false;
    /// Whether an export is 16:9, rather than as tall as it needs to be.
    bool isWidescreen = false;
    /// The names of the things that are to stand out.
    QStringList highlights;

    /// The chosen group, or else the first.
    GroupFocus focus() const;
    /// The chosen one of a snapshot's or a comparison's groups, or else all of them.
    template <typename Group>
    std::span<const Group> chosenAmong(const std::vector<Group>& groups) const {
        return onlyGroup ? std::span(groups).subspan(*onlyGroup, 1) : std::span(groups);
    }

    /// Takes a new snapshot of the moment that the run has reached, and keeps the choices of what to show.
    void observe(const Run& run);
    /// Whether this holds all that a view of the type is drawn from.
    bool isCompleteFor(const ViewType& type) const;
    /// Makes the comparison or trace that a view of the type still lacks. This replays the scenario, and may
    /// take long.
    void completeFor(const ViewType& type, const Progress& progress);

private:
    void addComparison(const Progress& progress);
    void addTrace(const Progress& progress);
};

} // namespace lab
