#pragma once

#include "broker/sim/world/world.h"

#include <ostream>

namespace lab {

/// Writes the run's events and final state as one JSON object. It never depends on the user's language.
void writeJsonReport(std::ostream& out, const Scenario& scenario, const World& world);

} // namespace lab
