#pragma once

#include "broker/sim/scenario/scenario.h"

#include <functional>

namespace lab::test {

/// Takes actions, clients, topics and settings away for as long as the scenario stays valid and still fails.
Scenario shrink(Scenario scenario, const std::function<bool(const Scenario&)>& fails);

} // namespace lab::test
