#pragma once

#include "broker/kafka/clients/consumer/consumer_core.h"

#include <map>
#include <optional>

namespace lab {

/// The extra duties of the member that leads a classic group: it makes the assignment, and it alone watches
/// whether the topics' partition counts change afterwards. Kafka: ConsumerCoordinator.onLeaderElected().
class GroupLeader {
public:
    GroupLeader(ConsumerCore& core, const JoinGroupResponse& joined);
    /// Makes the leader of a group that already has an assignment when the run starts.
    GroupLeader(const MetadataCache& metadata, const std::vector<TopicId>& topics);

    /// Runs the assignor and returns each member's partitions. Empty while the leader waits for fresh
    /// metadata.
    std::optional<std::map<MemberId, Partitions>>
    assignPartitions(ClientContext& context, const ConsumerCore& core, const JoinGroupResponse& joined);

    bool isAssignmentOutdated(const MetadataCache& metadata);

private:
    /// The topics that anybody in the group subscribes to, with the partition counts that the assignment
    /// assumed.
    std::map<TopicId, std::int32_t> partitionCounts_;
    /// Two values of MetadataCache::version(): the first that is fresh enough to assign from, and the last
    /// that was compared with partitionCounts_.
    std::int64_t neededVersion_ = 0;
    std::int64_t checkedVersion_ = 0;
};

} // namespace lab
