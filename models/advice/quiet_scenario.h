#pragma once

#include "broker/sim/scenario/scenario.h"

namespace lab {

/// The scenario's setup in a time when nothing happens: only the group, all its consumers there from the
/// start, light traffic that takes no time to process, and no action. Prices and rollouts are measured on it.
Scenario quietScenarioOf(Scenario scenario, const GroupId& group);

/// By then the group of a quiet scenario has formed, and has committed.
Instant settledIn(const Scenario& quiet);
/// How long one rebalance of its group may spend in callbacks.
Duration callbackTimeIn(const Scenario& quiet);

} // namespace lab
