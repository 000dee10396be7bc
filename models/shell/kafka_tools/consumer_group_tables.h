#pragma once

#include "models/shell/kafka_tools/group_queries.h"

namespace lab::shell {

/// Prints what kafka-consumer-groups --describe prints of one group: its offsets, its members or its state.
void printConsumerGroup(const ToolContext& context, const GroupDescription& group);

} // namespace lab::shell
