#pragma once

#include "broker/coordinator/offsets_records.h"
#include "broker/log/partition_log.h"

#include <map>
#include <optional>

namespace lab {

/// The latest word of __consumer_offsets on one group.
struct StoredGroup {
    /// Empty for a group that has only ever had offsets.
    std::optional<GroupMetadataValue> metadata;
    std::map<TopicPartition, OffsetCommitValue> commits;
};

/// Reads a partition of __consumer_offsets back, as a new coordinator does.
std::map<GroupId, StoredGroup> readGroups(const PartitionLog& log, const Names& names);

} // namespace lab
