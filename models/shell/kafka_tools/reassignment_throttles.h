#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

/// The brokers that each partition is to end up on.
using ReplicaPlan = std::map<TopicPartition, Brokers>;

/// Limits the copying for these moves, and for those under way, through the settings of their topics and
/// brokers.
void setThrottles(const ToolContext& context, const MetadataImage& image, const ReplicaPlan& plan,
                  const std::vector<ListReassignmentsResponse::Move>& underWay, std::int64_t bytesPerSecond);

/// Takes the limits off all brokers, and off the topics of the plan.
void clearThrottles(const ToolContext& context, const ReplicaPlan& plan);

} // namespace lab::shell
