#pragma once

#include "models/features/flow/record_span.h"
#include "models/run/snapshot.h"

namespace lab {

/// The state of each record of the log in a share group, in order and without gaps. A record that `transits`
/// are still bringing to a member is shown as available until it departs, and as locked until it lands.
std::vector<RecordSpan> shareSpansOf(const GroupView& group, const PartitionView& partition, LogExtent log,
                                     const Transits& transits, Instant now);

} // namespace lab
