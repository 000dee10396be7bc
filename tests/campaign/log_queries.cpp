#include "tests/campaign/log_queries.h"

#include <algorithm>

namespace lab::test {

const Record* recordAt(const PartitionLog& log, Offset offset) {
    const Segment& segment = log.segment(log.segmentHolding(offset));
    const std::size_t index = segment.batchFrom(offset);
    if (index == segment.batches().size()) {
        return nullptr;
    }
    const std::span<const Record> records = segment.batches()[index].recordsBetween(offset, offset + 1);
    return records.empty() ? nullptr : records.data();
}

bool isSuperseded(const PartitionLog& log, const Record& record, Offset offset) {
    bool isFound = false;
    log.scanBackwards([&](const StoredBatch& stored) {
        isFound = std::ranges::any_of(stored.recordsBetween(offset + 1, log.endOffset()),
                                      [&](const Record& later) { return later.key() == record.key(); });
        return !isFound && stored.baseOffset > offset;
    });
    return isFound;
}

} // namespace lab::test
