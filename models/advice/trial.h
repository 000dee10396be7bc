#pragma once

#include "models/compare/figure_kind.h"
#include "models/findings/finding.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// What one run has shown about one group.
struct Trial {
    /// `recordsForEach` undoes a Thinning.
    static Trial of(Scenario scenario, const GroupId& group, const Progress& progress,
                    std::int64_t recordsForEach = 1);

    std::int64_t figure(std::string_view name) const { return figures[FigureKind::named(name).index()]; }
    std::int64_t timesOf(Cause cause) const;

    /// In the order of FigureKind::all().
    std::vector<std::int64_t> figures;
    /// Those of the group and of the cluster.
    Findings findings;
    /// The consumers that have exited with an error, and are not running at the end.
    std::vector<std::string> failedConsumers;
    /// See RunFigures.
    bool isFormingAtFirst = false;
};

/// The trials of one scenario, one for each seed.
struct Trials {
    std::int64_t median(const FigureKind& kind) const;
    /// The highest, or of the records processed, the lowest.
    std::int64_t worst(const FigureKind& kind) const;

    std::vector<Trial> bySeed;
};

} // namespace lab
