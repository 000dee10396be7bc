#pragma once

#include "models/findings/finding.h"

#include <cstdint>
#include <string>
#include <vector>

namespace lab {

/// Who has how many partitions at one moment, and where the lag is. A run, a watched cluster and a paste all
/// show this.
struct GroupLoad {
    struct Member {
        /// Empty for a member that is counted but not listed.
        std::string clientId;
        std::int64_t partitions = 0;
        Evidence place;
    };

    struct Partition {
        PartitionName name;
        std::int64_t lag = 0;
        /// It is false only if the partition is known to have no owner.
        bool isOwned = true;
        /// What a hot partition has most of: the records that came for the group, or where those are unknown,
        /// the lag.
        std::int64_t weight = 0;
        Evidence place;
    };

    GroupId group;
    GroupType type = GroupType::Classic;
    /// Empty while the group rebalances, and if any member's number of partitions is unknown.
    std::vector<Member> members;
    std::vector<Partition> partitions;
    /// The weights are lags.
    bool isWeighedByLag = false;
    /// A topic with less weight than this has no hot partition, as chance could have made it so.
    std::int64_t leastWeight = 0;
};

/// Finds idle members, skew, lag without an owner, and hot partitions.
Findings findingsOfLoad(const GroupLoad& load);

} // namespace lab
