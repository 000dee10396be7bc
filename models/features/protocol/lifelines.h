#pragma once

#include "models/run/progress.h"
#include "models/run/snapshot.h"

namespace lab {

/// The nodes that a sequence diagram shows by default: the terminal that was last typed into, the first
/// transactional producers, the group's first consumers, and the first brokers, including the coordinators.
/// `group` may be null.
std::vector<std::string> usualLifelines(const Snapshot& snapshot, const GroupView* group);

/// Replays the scenario from its start to make one trace. `names` are those at the trace's end, as commands
/// add nodes.
std::shared_ptr<const Trace> traceOf(const Scenario& scenario, const Names& names,
                                     const TraceRequest& request, const Progress& progress);

} // namespace lab
