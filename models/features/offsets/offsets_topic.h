#pragma once

#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "broker/kafka/storage/partition_log.h"
#include "models/text/words.h"

#include <vector>

namespace lab {

/// A record of __consumer_offsets in words.
struct OffsetsRow {
    enum class Kind {
        Commit,
        GroupMetadata,
        Tombstone,
        Marker,
    };

    Offset offset = 0;
    Instant at;
    Kind kind = Kind::Commit;
    QString key;
    QString value;
    /// It was aborted, or a later record that counts has the same key, so compaction would remove this one.
    bool isSuperseded = false;
    TransactionStatus transaction = TransactionStatus::None;
};

class OffsetsTopic {
    Q_DECLARE_TR_FUNCTIONS(OffsetsTopic)

public:
    /// Newest first.
    static std::vector<OffsetsRow> latestRows(const PartitionLog& log, std::size_t limit);
    /// The record must not be a marker.
    static OffsetsRow describe(Offset offset, const Record& record);
    /// Any record of the log, with what has become of its transaction.
    static OffsetsRow describe(const PartitionLog& log, const StoredBatch& stored, const Record& record);

    /// Shows how the group's id chooses its partition: abs("test".hashCode()) % 50 = 3556498 % 50 = 48
    static QString arithmetic(const GroupId& group, std::int32_t partitionCount, std::int32_t partition);

private:
    static QString describeKey(const OffsetsKey& key);
    static QString describeValue(OffsetsRecordKind kind, std::string_view value);
};

} // namespace lab
