#include "models/charts/offsets_topic.h"

#include "broker/coordinator/offsets_records.h"
#include "broker/core/java.h"

#include <set>

namespace lab {

std::vector<OffsetsRow> OffsetsTopic::latestRows(const PartitionLog& log, std::size_t limit) {
    std::vector<OffsetsRow> rows;
    std::set<NullableBytes> laterKeys;
    log.scanBackwards([&](const StoredBatch& stored) {
        const std::vector<Record>& records = stored.batch->records();
        for (auto record = records.rbegin(); record != records.rend() && rows.size() < limit; ++record) {
            rows.push_back(describe(stored.offsetOf(*record), *record));
            rows.back().isSuperseded = !laterKeys.insert(record->key()).second;
        }
        return rows.size() < limit;
    });
    return rows;
}

OffsetsRow OffsetsTopic::describe(Offset offset, const Record& record) {
    const OffsetsKey key = decodeOffsetsKey(record.key().value_or(""));
    OffsetsRow row{
        .offset = offset,
        .at = record.timestamp,
        .key = key.partition
                   ? filled("[%1, %2, %3]", key.group, key.partition->topic, key.partition->partition)
                   : filled("[%1]", key.group),
    };
    const NullableBytes value = record.value();
    if (!value) {
        row.kind = OffsetsRow::Kind::Tombstone;
        row.value = tr("null (tombstone)");
    } else if (key.partition) {
        row.value = filled(tr("offset %1"), decodeOffsetCommit(*value).offset);
    } else {
        const GroupMetadataValue group = decodeGroupMetadata(*value);
        row.kind = OffsetsRow::Kind::GroupMetadata;
        row.value = group.members.empty() ? filled(tr("generation %1, empty"), group.generation)
                                          : filled(tr("generation %1, %2, %3"), group.generation,
                                                   group.protocol, Words::members(std::ssize(group.members)));
    }
    return row;
}

QString OffsetsTopic::arithmetic(const GroupId& group, std::int32_t partitionCount, std::int32_t partition) {
    return filled(tr("abs(\"%1\".hashCode()) % %2 = abs(%3) % %2 = %4"), group, partitionCount,
                  java::hashCode(group.value), partition);
}

} // namespace lab
