#pragma once

#include "broker/world/scenario.h"

#include <string>

namespace lab {

/// The text of a scenario file, without the fields that are at their defaults.
std::string toYaml(const Scenario& scenario);

} // namespace lab
