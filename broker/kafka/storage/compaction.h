#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// What the log cleaner finds when it checks whether a log needs compaction.
/// Kafka: LogCleanerManager and LogToClean.
struct LogToClean {
    /// How many of the oldest segments the cleaner may rewrite: those that are closed, below the last stable
    /// offset, and older than min.compaction.lag.ms.
    std::size_t segments = 0;
    /// The share of the bytes in the cleanable segments that has not been compacted yet.
    double dirtyRatio = 0;
    bool isDue = false;
};

LogToClean surveyForCompaction(const PartitionLog& log, const TopicConfig& config, Offset highWatermark,
                               Instant now);

/// Rewrites the oldest `segments` so that only each key's last record remains, at its old offset, and merges
/// small segments. Aborted records go, and markers stay. Kafka: Cleaner.
void compact(PartitionLog& log, std::size_t segments, const TopicConfig& config, Instant now);

} // namespace lab
