#pragma once

#include "broker/core/partition_map.h"
#include "models/run/group_history.h"

namespace lab {

/// The owner of each partition, according to the coordinator.
using Owners = PartitionMap<std::optional<ConsumerIndex>>;

/// The last time that a group gained or lost a member, not counting its first forming.
struct MembershipChange {
    enum class Kind {
        Joined,
        Left,
        PolledTooLate,
        Killed,
        TimedOut,
    };

    Kind kind = Kind::Joined;
    ConsumerIndex consumer = 0;
    /// The last complete assignment before the change.
    std::shared_ptr<const Owners> before;
    /// How many partitions the surviving members have revoked since the change, even if they got them back.
    std::size_t revoked = 0;
};

} // namespace lab
