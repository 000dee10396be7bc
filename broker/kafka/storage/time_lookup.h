#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

// Finding records by their timestamps, among those before the offset `end`.

struct TimedOffset {
    Offset offset = 0;
    Instant timestamp;
    LeaderEpoch leaderEpoch;
};

std::optional<TimedOffset> firstRecordSince(const PartitionLog& log, Instant time, Offset end);
/// The first of those with the highest timestamp.
std::optional<TimedOffset> newestRecord(const PartitionLog& log, Offset end);

} // namespace lab
