#pragma once

#include "broker/core/names.h"
#include "broker/sim/scenario/action.h"

namespace lab {

/// Whether every node and topic that the action names has an id. After a command, a scenario may name things
/// that only commands make, and whether they did is known only when the action runs.
bool areNamesKnown(Action action, const Names& names);

} // namespace lab
