#pragma once

#include "broker/kafka/node/context.h"
#include "broker/sim/ledger/world_observer.h"
#include "broker/sim/scenario/scenario.h"

#include <string>
#include <vector>

namespace lab {

// These functions build the cluster as it is at time 0.

/// The listed topics, and then those that only clients name, which are created when first asked for.
std::vector<std::string> topicNamesOf(const Setup& setup);

using WorldEnvironment = ObservedEnvironment<WorldObserver>;

WorldEnvironment environmentOf(const Scenario& scenario);

/// Unless the setup says otherwise, every broker is registered, and every listed partition is led by its
/// first replica.
SharedImage firstImageOf(const Setup& setup, const Names& names);

} // namespace lab
