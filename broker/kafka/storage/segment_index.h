#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// A segment's .index and .timeindex files. They follow from its batches, so they are computed only when
/// wanted. Kafka: OffsetIndex and TimeIndex (KIP-33).
struct SegmentIndex {
    struct OffsetEntry {
        /// The last offset of the batch that starts at `position`.
        Offset offset = 0;
        std::int32_t position = 0;
    };

    struct TimeEntry {
        /// The highest timestamp in the segment up to this entry.
        Instant timestamp;
        Offset offset = 0;
    };

    /// Builds the indexes as they are once the segment has been closed, which adds a last time entry.
    SegmentIndex(const Segment& segment, std::int64_t intervalBytes);

    /// The last entry at or before `offset`. Empty if a search has to start at the head of the file.
    std::optional<std::size_t> entryFor(Offset offset) const;

    std::vector<OffsetEntry> offsets;
    std::vector<TimeEntry> times;
};

/// The steps by which a broker finds an offset in a segment.
struct OffsetLookup {
    /// `segment` must be the segment that holds `offset`.
    OffsetLookup(const Segment& segment, const SegmentIndex& index, Offset offset);

    std::optional<std::size_t> entry;
    /// The index of the batch at which the scan of the segment starts.
    std::size_t firstScanned;
    /// The index of the batch at which the scan ends. It is past the last batch if compaction has removed the
    /// segment's tail.
    std::size_t found;
};

} // namespace lab
