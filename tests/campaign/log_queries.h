#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab::test {

/// An application's records share a payload, and it numbers them.
using RecordIdentity = std::pair<const Payload*, std::int64_t>;

inline RecordIdentity identityOf(const Record& record) {
    return {record.payload.get(), record.number};
}

/// False if either is null.
inline bool isSameRecord(const Record* one, const Record* other) {
    return one != nullptr && other != nullptr && identityOf(*one) == identityOf(*other);
}

/// Null for an offset that compaction, retention or truncation has left without one.
const Record* recordAt(const PartitionLog& log, Offset offset);

/// Compaction may remove a record only for a later one with its key.
bool isSuperseded(const PartitionLog& log, const Record& record, Offset offset);

} // namespace lab::test
