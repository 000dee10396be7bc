#pragma once

#include "broker/kafka/storage/partition_log.h"

namespace lab::test {

/// Tells records apart. A simulated producer's records share one payload, and each has its own number.
using RecordIdentity = std::pair<const Payload*, std::int64_t>;

inline RecordIdentity identityOf(const Record& record) {
    return {record.payload.get(), record.number};
}

/// False if either is null.
inline bool isSameRecord(const Record* one, const Record* other) {
    return one != nullptr && other != nullptr && identityOf(*one) == identityOf(*other);
}

/// Whether the log has a later record with the same key, which allows compaction to remove this one.
bool isSuperseded(const PartitionLog& log, const Record& record, Offset offset);

} // namespace lab::test
