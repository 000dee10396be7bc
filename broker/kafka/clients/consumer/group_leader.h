#pragma once

#include "broker/kafka/clients/consumer/consumer_core.h"

#include <map>
#include <optional>

namespace lab {

/// The extra duties of the member that leads its group: it makes the assignment, and it alone watches for the
/// topics to change under that assignment.
class GroupLeader {
public:
    GroupLeader(ConsumerCore& core, const JoinGroupResponse& joined);
    /// For an assignment that stands already.
    GroupLeader(const MetadataCache& metadata, const std::vector<TopicId>& topics);

    /// Empty while the leader waits for metadata.
    std::optional<std::map<MemberId, Partitions>>
    assignPartitions(ClientContext& context, const ConsumerCore& core, const JoinGroupResponse& joined);

    bool isAssignmentOutdated(const MetadataCache& metadata);

private:
    /// The topics that anybody in the group subscribes to, with the partitions that the assignment assumed.
    std::map<TopicId, std::int32_t> partitionCounts_;
    /// Versions of the metadata: the first that is fresh enough for an assignment, and the last that was
    /// looked at.
    std::int64_t neededVersion_ = 0;
    std::int64_t checkedVersion_ = 0;
};

} // namespace lab
