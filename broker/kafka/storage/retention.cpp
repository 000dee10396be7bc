#include "broker/kafka/storage/retention.h"

namespace lab {

namespace {

template <typename Predicate>
std::size_t countOldest(const PartitionLog& log, Offset highWatermark, Predicate isDue) {
    // An empty active segment is never deleted, as another empty one would only take its place.
    const std::size_t candidates = log.segmentCount() - (log.segment(log.segmentCount() - 1).empty() ? 1 : 0);
    std::size_t count = 0;
    while (count < candidates && log.segmentEnd(count) <= highWatermark && isDue(log.segment(count))) {
        ++count;
    }
    return count;
}

} // namespace

ExpiredSegments findExpired(const PartitionLog& log, const TopicConfig& config, Offset highWatermark,
                            Instant now) {
    ExpiredSegments expired;
    if (config.retentionBytes) {
        std::int64_t remaining = log.sizeInBytes();
        expired.bySize = countOldest(log, highWatermark, [&](const Segment& segment) {
            remaining -= segment.sizeInBytes();
            return remaining >= *config.retentionBytes;
        });
    }
    if (config.retention) {
        expired.byTime = countOldest(log, highWatermark, [&](const Segment& segment) {
            return now - segment.maxTimestamp() > *config.retention;
        });
    }
    return expired;
}

} // namespace lab
