#pragma once

#include "broker/sim/scenario/scenario.h"

#include <string>

namespace lab {

/// The text of a scenario file, without the fields that are at their defaults.
std::string toYaml(const Scenario& scenario);

/// The action as it is written between the braces in a file, without its time: "do: kill, target: C0".
std::string toYaml(const Action& action);

} // namespace lab
