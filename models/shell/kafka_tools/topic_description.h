#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

/// The options of kafka-topics --describe that leave only some partitions.
QStringList partitionFilterOptions();

/// Prints what kafka-topics --describe prints.
void describeTopics(const ToolContext& context, const MetadataImage& image,
                    const std::vector<TopicId>& topics);

} // namespace lab::shell
