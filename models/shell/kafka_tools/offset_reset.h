#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

// --reset-offsets, for consumer groups and share groups. Kafka: OffsetsUtils.

using OffsetsByPartition = std::map<TopicPartition, Offset>;

/// The partitions that each --topic names, as in "first" or "first:0,2". Throws KafkaException.
Partitions partitionsOfTopicOptions(const ToolContext& context);

/// Where the options put a group that now has the offsets `current`. Throws Failure or KafkaException.
OffsetsByPartition plannedOffsets(const ToolContext& context, const GroupId& group,
                                  const OffsetsByPartition& current);

std::vector<PartitionOffset> positionsOf(const OffsetsByPartition& offsets);

/// As a table, or with --export as CSV.
void printNewOffsets(const ToolContext& context, const std::map<GroupId, OffsetsByPartition>& groups);

} // namespace lab::shell
