#pragma once

#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group_records.h"
#include "broker/kafka/storage/partition_log.h"

#include <map>
#include <optional>

namespace lab {

struct StoredConsumerGroup {
    struct Member {
        MemberMetadataValue metadata;
        Partitions target;
        MemberAssignmentValue current;
    };

    Generation epoch;
    Generation targetEpoch;
    PartitionCounts partitionCounts;
    std::map<MemberId, Member> members;
};

/// The latest word of __consumer_offsets on one group.
struct StoredGroup {
    /// Of a classic group, and of one under KIP-848. A group that has only ever had offsets has neither.
    std::optional<GroupMetadataValue> metadata;
    std::optional<StoredConsumerGroup> consumerGroup;
    std::map<TopicPartition, OffsetCommitValue> commits;
};

/// Reads a partition of __consumer_offsets back, as a new coordinator does.
std::map<GroupId, StoredGroup> readGroups(const PartitionLog& log, const Names& names);

} // namespace lab
