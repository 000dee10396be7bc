#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

// Finds records by their timestamps, among the records before the offset `end`.
// Kafka: UnifiedLog.fetchOffsetByTimestamp().

struct TimedOffset {
    Offset offset = 0;
    Instant timestamp;
    LeaderEpoch leaderEpoch;
};

std::optional<TimedOffset> firstRecordSince(const PartitionLog& log, Instant time, Offset end);
/// The record with the highest timestamp. If several have it, the first of them is returned.
std::optional<TimedOffset> newestRecord(const PartitionLog& log, Offset end);

} // namespace lab
