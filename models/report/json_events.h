#pragma once

#include "broker/sim/world/world.h"
#include "models/io/json_values.h"

#include <vector>

namespace lab {

/// The report's entries for one event: one for each partition of a controller's decision, and otherwise one.
std::vector<ReportJson> entriesOf(const Event& event, const Names& names, const ClusterConfig& cluster);

} // namespace lab
