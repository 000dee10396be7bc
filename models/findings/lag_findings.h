#pragma once

#include "models/findings/finding.h"
#include "models/run/snapshot.h"

namespace lab {

/// What the group's assignment and its lag show.
Findings findingsOfLag(const Snapshot& snapshot, const GroupView& group);

} // namespace lab
