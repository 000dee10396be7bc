#include "broker/kafka/coordinator/group/stored_groups.h"

#include <algorithm>
#include <unordered_set>

namespace lab {

namespace {

void takeRecord(StoredGroup& group, const OffsetsKey& key, std::string_view value, const Names& names) {
    const auto consumerGroup = [&]() -> StoredConsumerGroup& {
        return group.consumerGroup ? *group.consumerGroup : group.consumerGroup.emplace();
    };
    switch (key.kind) {
    case OffsetsRecordKind::Commit:
        group.commits[names.idOf(*key.partition)] = decodeOffsetCommit(value);
        break;
    case OffsetsRecordKind::GroupMetadata:
        group.metadata = decodeGroupMetadata(value);
        break;
    case OffsetsRecordKind::GroupEpoch:
        consumerGroup().epoch = decodeEpoch(value);
        break;
    case OffsetsRecordKind::PartitionMetadata:
        consumerGroup().partitionCounts = decodePartitionMetadata(value);
        break;
    case OffsetsRecordKind::MemberMetadata:
        consumerGroup().members[*key.member].metadata = decodeMemberMetadata(value);
        break;
    case OffsetsRecordKind::TargetEpoch:
        consumerGroup().targetEpoch = decodeEpoch(value);
        break;
    case OffsetsRecordKind::MemberTarget:
        consumerGroup().members[*key.member].target = decodeTarget(value);
        break;
    case OffsetsRecordKind::MemberAssignment:
        consumerGroup().members[*key.member].current = decodeMemberAssignment(value);
        break;
    }
}

} // namespace

std::map<GroupId, StoredGroup> readGroups(const PartitionLog& log, const Names& names) {
    std::map<GroupId, StoredGroup> groups;
    std::unordered_set<std::string> seenKeys;
    const auto take = [&](const Record& record) {
        const std::string keyBytes = record.key().value_or("");
        if (!seenKeys.insert(keyBytes).second || record.isTombstone()) {
            return;
        }
        const OffsetsKey key = decodeOffsetsKey(keyBytes);
        takeRecord(groups[key.group], key, record.value().value_or(""), names);
    };
    // Newest first, so that only the last value of each key has to be decoded.
    log.scanBackwards([&take](const StoredBatch& stored) {
        std::for_each(stored.batch->records().rbegin(), stored.batch->records().rend(), take);
        return true;
    });
    return groups;
}

} // namespace lab
