#pragma once

#include "broker/sim/scenario/scenario.h"

namespace lab::test {

/// Makes a random setup, then random faults, and then a quiet time in which the cluster can recover.
Scenario randomScenario(std::uint64_t seed);

} // namespace lab::test
