#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// How many of a log's oldest segments are due to go under each rule.
struct ExpiredSegments {
    std::size_t bySize = 0;
    std::size_t byTime = 0;

    std::size_t count() const { return std::max(bySize, byTime); }
};

/// Only whole segments go, oldest first, and none that reaches above the high watermark.
ExpiredSegments findExpired(const PartitionLog& log, const TopicConfig& config, Offset highWatermark,
                            Instant now);

} // namespace lab
