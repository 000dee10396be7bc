#pragma once

#include "broker/sim/world/world.h"
#include "models/run/group_history.h"

namespace lab {

// What observers ask about a consumer, be it simulated or real.

/// The coordinator's entry for the process that now runs on the node. Null if there is no process, or if the
/// coordinator does not count it as a member.
const GroupMember* memberOf(const World& world, NodeId consumer);

/// The protocol that the process speaks. Empty unless memberOf() finds it.
std::optional<GroupType> protocolOfMember(const World& world, NodeId consumer);
/// The partitions that the consumer's process believes it owns, whatever the coordinator thinks. Sorted.
Partitions partitionsClaimedBy(const World& world, NodeId consumer);

/// The offset that the consumer will read next.
std::optional<Offset> positionOf(const World& world, NodeId consumer, TopicPartition partition);

/// The first record that the application has polled and not processed. Empty for a real consumer, which does
/// not tell.
std::optional<Offset> firstUnprocessedOf(const World& world, NodeId consumer, TopicPartition partition);

/// The partitions that the consumer really holds: none unless it is a member and its process is running.
Partitions partitionsHeldBy(const World& world, NodeId consumer);

/// When the consumer's rebalance callback returns. Empty unless it is in one.
std::optional<Instant> callbackEndOf(const World& world, NodeId consumer);
/// What keeps a running consumer from reading a partition.
Hindrance hindranceTo(const World& world, NodeId consumer, TopicPartition partition);

/// The records after the group's commit, or the whole log if it has none.
std::int64_t lagOf(const World& world, const CoordinatedGroup* group, TopicPartition partition);
/// How long the first readable record from that offset on has been waiting. It is 0 if there is none.
Duration waitOfRecord(const World& world, PartitionOffset record);
/// The records from a share group's start offset on that are not finished. It is 0 without a start offset.
std::int64_t shareLagOf(const World& world, const GroupId& group, TopicPartition partition);

} // namespace lab
