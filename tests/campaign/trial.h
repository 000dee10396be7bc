#pragma once

#include "broker/sim/scenario/scenario.h"
#include "tests/campaign/invariant.h"

#include <optional>

namespace lab::test {

struct Trial {
    /// The first violation, which ends the run.
    std::optional<Violation> violation;
    Instant endedAt;
    Judge::Tried tried{};
    /// The run's report in JSON. It is empty if the first run ended in a violation.
    std::string report;
};

/// Runs the scenario while an Audit checks it. Then runs it again, saved and loaded and with a seek, and
/// compares the two reports.
Trial tryScenario(const Scenario& scenario);

} // namespace lab::test
