#pragma once

#include "models/run/snapshot.h"

#include <cstdint>

namespace lab {

/// The longest stretch of time, from `since` on, in which some partition had no reader.
Duration longestRecovery(const GroupView& group, Instant since, Instant now);
/// New generations, or under KIP-848 new group epochs. One in which the group has become empty is no
/// rebalance.
std::int64_t rebalancesSince(const GroupView& group, Instant since);
/// Whether the group was stable just before that time, with a reader for every partition that it had.
bool wasSettledBefore(const GroupView& group, Instant time);

} // namespace lab
