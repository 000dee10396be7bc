#include "broker/kafka/storage/time_lookup.h"

namespace lab {

std::optional<TimedOffset> firstRecordSince(const PartitionLog& log, Instant time, Offset end) {
    for (std::size_t index = 0; index < log.segmentCount(); ++index) {
        if (log.segment(index).maxTimestamp() < time) {
            continue;
        }
        for (const StoredBatch& stored : log.segment(index).batches()) {
            if (stored.baseOffset >= end || stored.batch->maxTimestamp() < time) {
                continue;
            }
            for (const Record& record : stored.recordsBetween(log.startOffset(), stored.endOffset())) {
                if (record.timestamp >= time) {
                    return TimedOffset{stored.offsetOf(record), record.timestamp, stored.leaderEpoch};
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<TimedOffset> newestRecord(const PartitionLog& log, Offset end) {
    Instant newest = Instant::min();
    log.scanBackwards([&](const StoredBatch& stored) {
        newest = stored.baseOffset < end ? std::max(newest, stored.batch->maxTimestamp()) : newest;
        return true;
    });
    return firstRecordSince(log, newest, end);
}

} // namespace lab
