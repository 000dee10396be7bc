#pragma once

#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "broker/kafka/storage/partition_log.h"

#include <map>

namespace lab {

struct StoredRecord {
    OffsetsKey key;
    std::string value;
};

/// The latest value of each key that __consumer_offsets has for one group.
struct StoredGroup {
    /// The records about the group's members. They stay encoded, as only the class for the group's type can
    /// decode them.
    std::vector<StoredRecord> membership;
    std::map<TopicPartition, OffsetCommitValue> commits;
};

/// Reads a partition of __consumer_offsets back, as a new coordinator does. Kafka: CoordinatorLoader.
std::map<GroupId, StoredGroup> readGroups(const PartitionLog& log, const Names& names);

} // namespace lab
