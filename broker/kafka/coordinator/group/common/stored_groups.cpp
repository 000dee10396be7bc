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
    // Newest first, so that only the last value of each key has to be decoded.
    log.scanBackwards([&take](const StoredBatch& stored) {
        std::for_each(stored.batch->records().rbegin(), stored.batch->records().rend(), take);
        return true;
    });
    return groups;
}

} // namespace lab
