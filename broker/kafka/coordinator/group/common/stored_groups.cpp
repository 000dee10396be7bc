#include "broker/kafka/coordinator/group/common/stored_groups.h"

#include <algorithm>
#include <unordered_set>

namespace lab {

std::map<GroupId, StoredGroup> readGroups(const PartitionLog& log, const Names& names) {
    std::map<GroupId, StoredGroup> groups;
    std::unordered_set<std::string> seenKeys;
    const auto take = [&](const Record& record) {
        const std::string keyBytes = record.key().value_or("");
        if (!seenKeys.insert(keyBytes).second || record.isTombstone()) {
            return;
        }
        const OffsetsKey key = decodeOffsetsKey(keyBytes);
        std::string value = record.value().value_or("");
        if (key.partition) {
            groups[key.group].commits[names.idOf(*key.partition)] = decodeOffsetCommit(value);
        } else {
            groups[key.group].membership.push_back({key, std::move(value)});
        }
    };
    const auto takePending = [&](const RecordBatch& batch) {
        for (const Record& record : batch.records()) {
            if (const std::string keyBytes = record.key().value_or(""); !seenKeys.contains(keyBytes)) {
                const OffsetsKey key = decodeOffsetsKey(keyBytes);
                groups[key.group].pending.push_back(
                    {batch.sequence().id,
                     {{names.idOf(*key.partition), decodeOffsetCommit(*record.value())}}});
            }
        }
    };

    // Newest first, so that only the last value of each key has to be decoded.
    log.scanBackwards([&](const StoredBatch& stored) {
        const TransactionStatus status = log.transactions().statusOf(stored);
        if (status == TransactionStatus::Open) {
            takePending(*stored.batch);
        } else if (status != TransactionStatus::Aborted && !stored.batch->isControl()) {
            std::ranges::for_each(std::views::reverse(stored.batch->records()), take);
        }
        return true;
    });
    return groups;
}

} // namespace lab
