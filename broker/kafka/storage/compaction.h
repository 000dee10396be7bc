#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// What the cleaner finds when it looks at a log.
struct CleanerSurvey {
    /// The oldest segments, which it may rewrite: closed, below the high watermark, and past
    /// min.compaction.lag.ms.
    std::size_t segments = 0;
    /// The share of their bytes that has not been through compaction.
    double dirtyRatio = 0;
    bool isDue = false;
};

CleanerSurvey surveyForCompaction(const PartitionLog& log, const TopicConfig& config, Offset highWatermark,
                                  Instant now);

/// Keeps each key's last record in the oldest `segments`, at its old offset, and merges those that are small.
void compact(PartitionLog& log, std::size_t segments, const TopicConfig& config, Instant now);

} // namespace lab
