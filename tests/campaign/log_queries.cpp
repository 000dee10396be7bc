#include "tests/campaign/log_queries.h"

#include <algorithm>

namespace lab::test {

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
