#pragma once

#include "broker/log/partition_log.h"

namespace lab::test {

/// Null for an offset that compaction, retention or truncation has left without one.
const Record* recordAt(const PartitionLog& log, Offset offset);

/// Compaction may remove a record only for a later one with its key.
bool isSuperseded(const PartitionLog& log, const Record& record, Offset offset);

} // namespace lab::test
