#pragma once

#include "models/findings/finding.h"
#include "models/run/snapshot.h"

namespace lab {

/// Lost records, and the partitions of users' topics that are or were offline or under-replicated.
Findings findingsOfCluster(const Snapshot& snapshot);
/// What has happened to the group's partition of __consumer_offsets.
Findings findingsOfCoordinator(const Snapshot& snapshot, const GroupView& group);

} // namespace lab
