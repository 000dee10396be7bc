#pragma once

#include "broker/sim/scenario/scenario.h"

namespace lab::test {

/// A random setup, then random faults, each of which is mended, and then a quiet time.
Scenario randomScenario(std::uint64_t seed);

} // namespace lab::test
