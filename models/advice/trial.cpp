#include "models/advice/trial.h"

#include "models/findings/run_findings.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <ranges>
#include <utility>

namespace lab {

Trial Trial::of(Scenario scenario, const GroupId& group, const Progress& progress,
                std::int64_t recordsForEach) {
    const Instant end = kStart + scenario.duration;
    const SharedSnapshot snapshot = snapshotAt(std::move(scenario), end, progress);
    const GroupView& view = *std::ranges::find(snapshot->groups, group, &GroupView::id);
    const RowOutcome row = RowOutcome::of({snapshot, &view}, firstDisturbance(*snapshot->scenario, end));

    Trial trial{.findings = findingsOf(*snapshot), .isFormingAtFirst = row.figures->isFormingAtFirst};
    std::erase_if(trial.findings,
                  [&group](const Finding& finding) { return finding.group && finding.group != group; });
    for (Finding& finding : trial.findings) {
        for (std::int64_t Cost::* records : {&Cost::duplicates, &Cost::skipped, &Cost::lost, &Cost::lag}) {
            finding.cost.*records *= recordsForEach;
        }
    }
    for (const FigureKind& kind : FigureKind::all()) {
        trial.figures.push_back(kind.of(row) * (kind.unit == FigureKind::Unit::Records ? recordsForEach : 1));
    }
    for (const ConsumerView& consumer : view.consumers) {
        if (consumer.failure) {
            trial.failedConsumers.push_back(consumer.spec.name);
        }
    }
    return trial;
}

std::int64_t Trial::timesOf(Cause cause) const {
    const auto found = std::ranges::find(findings, cause, &Finding::cause);
    return found != findings.end() ? found->times : 0;
}

std::int64_t Trials::median(const FigureKind& kind) const {
    std::vector<std::int64_t> values;
    std::ranges::transform(bySeed, std::back_inserter(values),
                           [&kind](const Trial& trial) { return trial.figures[kind.index()]; });
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

std::int64_t Trials::worst(const FigureKind& kind) const {
    const auto [least, most] = std::ranges::minmax(
        bySeed | std::views::transform([&kind](const Trial& trial) { return trial.figures[kind.index()]; }));
    return kind.isBetterHigh() ? least : most;
}

} // namespace lab
