#include "broker/kafka/storage/segment_index.h"

namespace lab {

SegmentIndex::SegmentIndex(const Segment& segment, std::int64_t intervalBytes) {
    std::optional<TimeEntry> newest;
    const auto addTimeEntry = [&] {
        if (newest && (times.empty() || newest->timestamp > times.back().timestamp)) {
            times.push_back(*newest);
        }
    };
    for (const StoredBatch& stored : segment.batches()) {
        if (!newest || stored.batch->maxTimestamp() > newest->timestamp) {
            newest = TimeEntry{stored.batch->maxTimestamp(), stored.endOffset() - 1};
        }
        if (stored.position - (offsets.empty() ? 0 : offsets.back().position) > intervalBytes) {
            offsets.push_back({stored.endOffset() - 1, stored.position});
            addTimeEntry();
        }
    }
    addTimeEntry();
}

std::optional<std::size_t> SegmentIndex::entryFor(Offset offset) const {
    const auto next = std::ranges::upper_bound(offsets, offset, {}, &OffsetEntry::offset);
    if (next == offsets.begin()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(next - offsets.begin()) - 1;
}

OffsetLookup::OffsetLookup(const Segment& segment, const SegmentIndex& index, Offset offset)
    : entry(index.entryFor(offset)),
      firstScanned(entry ? segment.batchFrom(index.offsets[*entry].offset) : 0),
      found(segment.batchFrom(offset)) {}

} // namespace lab
