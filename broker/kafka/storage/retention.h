#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// How many of a log's oldest segments are due for deletion under retention.bytes, and under retention.ms.
struct ExpiredSegments {
    std::size_t bySize = 0;
    std::size_t byTime = 0;

    std::size_t count() const { return std::max(bySize, byTime); }
};

/// Only whole segments are deleted, oldest first, and none that reaches above the high watermark.
/// Kafka: UnifiedLog.deleteOldSegments().
ExpiredSegments findExpired(const PartitionLog& log, const TopicConfig& config, Offset highWatermark,
                            Instant now);

} // namespace lab
