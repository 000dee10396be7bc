#pragma once

#include "broker/world/world.h"

namespace lab {

/// The coordinator's entry for the process that now runs on the node. Null if there is no process, or if the
/// coordinator does not count it as a member.
const GroupMember* memberOf(const World& world, NodeId consumer);

/// The partitions that the consumer is really reading for its group: it holds them, it is a member, its
/// process runs, and it can reach their leaders.
Partitions partitionsReadBy(const World& world, NodeId consumer);

/// The records after the group's commit, or the whole log if it has none.
std::int64_t lagOf(const World& world, const CoordinatedGroup* group, TopicPartition partition);

} // namespace lab
