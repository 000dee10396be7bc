#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// A segment's .index and .timeindex. They follow from its batches, so they are worked out only when wanted.
struct SegmentIndex {
    struct OffsetEntry {
        /// The last one of the batch.
        Offset offset = 0;
        std::int32_t position = 0;
    };

    struct TimeEntry {
        /// The highest so far.
        Instant timestamp;
        Offset offset = 0;
    };

    /// As they are once the segment has been closed, which adds a last time entry.
    SegmentIndex(const Segment& segment, std::int64_t intervalBytes);

    /// The last entry at or before `offset`. Empty if a search has to start at the head of the file.
    std::optional<std::size_t> entryFor(Offset offset) const;

    std::vector<OffsetEntry> offsets;
    std::vector<TimeEntry> times;
};

/// The steps by which a broker finds an offset in a segment.
struct OffsetLookup {
    /// The segment is the one that holds the offset.
    OffsetLookup(const Segment& segment, const SegmentIndex& index, Offset offset);

    std::optional<std::size_t> entry;
    /// The scan starts at this batch of the segment...
    std::size_t firstScanned;
    /// ...and ends at this one, which is past the last if compaction has removed the segment's tail.
    std::size_t found;
};

} // namespace lab
