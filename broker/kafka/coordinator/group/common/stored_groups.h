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
    /// The records about its members, which only its type of group can decode.
    std::vector<StoredRecord> membership;
    std::map<TopicPartition, OffsetCommitValue> commits;
};

/// Reads a partition of __consumer_offsets back, as a new coordinator does. Kafka: CoordinatorLoader.
std::map<GroupId, StoredGroup> readGroups(const PartitionLog& log, const Names& names);

} // namespace lab
