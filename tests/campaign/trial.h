#pragma once

#include "broker/sim/scenario/scenario.h"
#include "tests/campaign/invariant.h"

#include <optional>

namespace lab::test {

struct Trial {
    /// The first one, which ends the run.
    std::optional<Violation> violation;
    Instant endedAt;
    Judge::Tried tried{};
    /// In JSON. Empty for a run that did not end well.
    std::string report;
};

/// Runs the scenario under the checker, and once more from its file, with a seek.
Trial tryScenario(const Scenario& scenario);

} // namespace lab::test
