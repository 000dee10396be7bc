#pragma once

#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "broker/kafka/storage/partition_log.h"

#include <map>

namespace lab {

struct StoredRecord {
    OffsetsKey key;
    std::string value;
};

/// The offsets that a transaction has written, which take effect if its marker is a commit.
struct TransactionalOffsets {
    ProducerId producer;
    std::map<TopicPartition, OffsetCommitValue> commits;
};

/// The latest value of each key that __consumer_offsets has for one group.
struct StoredGroup {
    /// The records about the group's members. They stay encoded, as only the class for the group's type can
    /// decode them.
    std::vector<StoredRecord> membership;
    std::map<TopicPartition, OffsetCommitValue> commits;
    /// Those of the transactions that are still open, newest first.
    std::vector<TransactionalOffsets> pending;
};

/// Reads a partition of __consumer_offsets back, as a new coordinator does. Kafka: CoordinatorLoader.
std::map<GroupId, StoredGroup> readGroups(const PartitionLog& log, const Names& names);

} // namespace lab
