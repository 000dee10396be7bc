#pragma once

#include "models/run/progress.h"
#include "models/run/snapshot.h"

namespace lab {

/// Whose messages a sequence diagram shows unless the user chooses: the first consumers of the group, which
/// may be null, and the first brokers, with its coordinator among them.
std::vector<std::string> usualLifelines(const Snapshot& snapshot, const GroupView* group);

/// Replays the scenario from its start to make one trace.
std::shared_ptr<const Trace> traceOf(const Scenario& scenario, const TraceRequest& request,
                                     const Progress& progress);

} // namespace lab
