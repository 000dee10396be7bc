#pragma once

#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "models/shell/program/program.h"

namespace lab::shell {

// The record must be one of __consumer_offsets, and hold a commit or the metadata of a classic group.

/// Kafka: OffsetsMessageFormatter and GroupMetadataMessageFormatter in tools.consumer.
QString jsonTextOf(const ProgramContext& context, const Record& record);

/// Kafka 3: the formatters inside GroupMetadataManager.
QString olderTextOf(const ProgramContext& context, const Record& record);

} // namespace lab::shell
