#pragma once

#include "broker/core/partition_map.h"
#include "models/run/group_history.h"

namespace lab {

/// Who has each partition, as the coordinator has it.
using Owners = PartitionMap<std::optional<ConsumerIndex>>;

/// The last time that a group gained or lost a member, its forming aside.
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
    /// The last complete plan before it.
    std::shared_ptr<const Owners> before;
    /// The partitions that members who are still there have given up since, if only to get them back.
    std::size_t revoked = 0;
};

} // namespace lab
