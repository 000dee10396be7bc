#pragma once

#include "models/findings/finding.h"
#include "models/run/snapshot.h"

namespace lab {

/// What has gone wrong so far in a simulated run, or in a watched cluster.
Findings findingsOf(const Snapshot& snapshot);

} // namespace lab
