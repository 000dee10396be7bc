#include "models/features/offsets/offsets_topic.h"

#include "broker/core/java.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group_records.h"
#include "broker/kafka/coordinator/group/share/share_group_records.h"

#include <set>

namespace lab {

namespace {

QString partitionsIn(const auto& countsByTopic) {
    std::int64_t partitions = 0;
    for (const auto& [topic, count] : countsByTopic) {
        partitions += count;
    }
    return Words::partitions(partitions);
}

} // namespace

std::vector<OffsetsRow> OffsetsTopic::latestRows(const PartitionLog& log, std::size_t limit) {
    std::vector<OffsetsRow> rows;
    std::set<NullableBytes> laterKeys;
    log.scanBackwards([&](const StoredBatch& stored) {
        const Records records = stored.batch->records();
        for (std::size_t place = records.size(); place > 0 && rows.size() < limit; --place) {
            const Record record = records[place - 1];
            OffsetsRow& row = rows.emplace_back(describe(log, stored, record));
            if (row.kind != OffsetsRow::Kind::Marker && !row.isSuperseded &&
                row.transaction != TransactionStatus::Open) {
                row.isSuperseded = !laterKeys.insert(record.key()).second;
            }
        }
        return rows.size() < limit;
    });
    return rows;
}

OffsetsRow OffsetsTopic::describe(const PartitionLog& log, const StoredBatch& stored, const Record& record) {
    const TransactionStatus status = log.transactions().statusOf(stored);
    if (stored.batch->isControl()) {
        const TransactionMarker marker = TransactionMarker::in(*stored.batch);
        return {stored.baseOffset,
                record.timestamp,
                OffsetsRow::Kind::Marker,
                filled(tr("%1 marker"), nameOf(marker.result)),
                filled(tr("producer %1"), marker.producer.id),
                false,
                status};
    }
    OffsetsRow row = describe(stored.offsetOf(record), record);
    row.transaction = status;
    row.isSuperseded = status == TransactionStatus::Aborted;
    if (status == TransactionStatus::Open || status == TransactionStatus::Aborted) {
        row.value =
            filled(status == TransactionStatus::Open ? tr("%1 (pending)") : tr("%1 (aborted)"), row.value);
    }
    return row;
}

OffsetsRow OffsetsTopic::describe(Offset offset, const Record& record) {
    const OffsetsKey key = decodeOffsetsKey(record.key().value_or(""));
    OffsetsRow row{offset, record.timestamp, OffsetsRow::Kind::Tombstone, describeKey(key),
                   tr("null (tombstone)")};
    if (const NullableBytes value = record.value()) {
        row.kind = key.partition ? OffsetsRow::Kind::Commit : OffsetsRow::Kind::GroupMetadata;
        row.value = describeValue(key.kind, *value);
    }
    return row;
}

QString OffsetsTopic::describeKey(const OffsetsKey& key) {
    // The id of a classic member is its client id and a UUID, and only the UUID tells two such members apart.
    constexpr qsizetype kUuidLength = 36;
    const QString id = key.member ? toText(*key.member) : QString();
    const QString member = id.left(std::max<qsizetype>(id.size() - kUuidLength, 0) + 4);
    switch (key.kind) {
    case OffsetsRecordKind::Commit:
        return filled("[%1, %2, %3]", key.group, key.partition->topic, key.partition->partition);
    case OffsetsRecordKind::GroupEpoch:
    case OffsetsRecordKind::ShareGroupEpoch:
        return filled(tr("[%1] group epoch"), key.group);
    case OffsetsRecordKind::PartitionMetadata:
    case OffsetsRecordKind::SharePartitionsWithState:
        return filled(tr("[%1] topics"), key.group);
    case OffsetsRecordKind::MemberMetadata:
    case OffsetsRecordKind::ShareMemberMetadata:
        return filled(tr("[%1, %2…] member"), key.group, member);
    case OffsetsRecordKind::TargetEpoch:
    case OffsetsRecordKind::ShareTargetEpoch:
        return filled(tr("[%1] target epoch"), key.group);
    case OffsetsRecordKind::MemberTarget:
    case OffsetsRecordKind::ShareMemberTarget:
        return filled(tr("[%1, %2…] target"), key.group, member);
    case OffsetsRecordKind::MemberAssignment:
    case OffsetsRecordKind::ShareMemberAssignment:
        return filled(tr("[%1, %2…] current"), key.group, member);
    case OffsetsRecordKind::GroupMetadata:
        break;
    }
    return filled("[%1]", key.group);
}

QString OffsetsTopic::describeValue(OffsetsRecordKind kind, std::string_view value) {
    switch (kind) {
    case OffsetsRecordKind::Commit:
        return filled(tr("offset %1"), decodeOffsetCommit(value).offset);
    case OffsetsRecordKind::GroupEpoch:
    case OffsetsRecordKind::TargetEpoch:
    case OffsetsRecordKind::ShareGroupEpoch:
    case OffsetsRecordKind::ShareTargetEpoch:
        return filled(tr("epoch %1"), decodeEpoch(value));
    case OffsetsRecordKind::PartitionMetadata:
        return partitionsIn(decodePartitionMetadata(value));
    case OffsetsRecordKind::SharePartitionsWithState:
        return partitionsIn(decodePartitionsWithState(value));
    case OffsetsRecordKind::ShareMemberMetadata:
        return filled(tr("client %1"), decodeShareClientId(value));
    case OffsetsRecordKind::ShareMemberAssignment: {
        ShareGroupMember member;
        decodeShareAssignment(value, member);
        return filled(tr("epoch %1, has %2"), member.epoch, member.assignment.size());
    }
    case OffsetsRecordKind::MemberMetadata:
        return filled(tr("client %1"), decodeMemberMetadata(value).clientId);
    case OffsetsRecordKind::MemberTarget:
    case OffsetsRecordKind::ShareMemberTarget:
        return Words::partitions(std::ssize(decodeTarget(value)));
    case OffsetsRecordKind::MemberAssignment: {
        const auto [progress, assigned] = decodeMemberAssignment(value);
        return progress.revoking.empty() ? filled(tr("epoch %1, has %2"), progress.epoch, assigned.size())
                                         : filled(tr("epoch %1, has %2, revokes %3"), progress.epoch,
                                                  assigned.size(), progress.revoking.size());
    }
    case OffsetsRecordKind::GroupMetadata:
        break;
    }
    const GroupMetadataValue group = decodeGroupMetadata(value);
    return group.members.empty() ? filled(tr("generation %1, empty"), group.generation)
                                 : filled(tr("generation %1, %2, %3"), group.generation, group.protocol,
                                          Words::members(std::ssize(group.members)));
}

QString OffsetsTopic::arithmetic(const GroupId& group, std::int32_t partitionCount, std::int32_t partition) {
    return filled(tr("abs(\"%1\".hashCode()) % %2 = abs(%3) % %2 = %4"), group, partitionCount,
                  java::hashCode(group.value), partition);
}

} // namespace lab
