#include "models/run/readers.h"

namespace lab {

namespace {

/// Null unless a simulated consumer runs on the node.
const ConsumerApp* programOn(const World& world, NodeId node) {
    return world.names().isReal(node) ? nullptr : world.client(node).consumer();
}

const Consumer* simulatedOn(const World& world, NodeId node) {
    const ConsumerApp* program = programOn(world, node);
    return program != nullptr ? &program->consumer() : nullptr;
}

/// Null while no process runs.
const MemberIdentity* identityOf(const World& world, NodeId consumer) {
    if (const RealMember* real = world.realClients().find(consumer)) {
        return real->process().isUp() ? &real->identity() : nullptr;
    }
    const Consumer* simulated = simulatedOn(world, consumer);
    return simulated != nullptr ? &simulated->identity() : nullptr;
}

} // namespace

const GroupMember* memberOf(const World& world, NodeId consumer) {
    const MemberIdentity* identity = identityOf(world, consumer);
    const CoordinatedGroup* group = identity != nullptr ? world.group(identity->group) : nullptr;
    return group != nullptr ? group->membership().findMember(identity->member) : nullptr;
}

std::optional<GroupType> protocolOfMember(const World& world, NodeId consumer) {
    if (memberOf(world, consumer) == nullptr) {
        return std::nullopt;
    }
    const RealMember* real = world.realClients().find(consumer);
    return real != nullptr ? real->groupType() : simulatedOn(world, consumer)->core().config.groupType;
}

Partitions partitionsClaimedBy(const World& world, NodeId consumer) {
    if (const RealMember* real = world.realClients().find(consumer)) {
        return real->owned();
    }
    const Consumer* simulated = simulatedOn(world, consumer);
    return simulated != nullptr ? simulated->core().subscriptions.assigned() : Partitions();
}

std::optional<Offset> positionOf(const World& world, NodeId consumer, TopicPartition partition) {
    if (const RealMember* real = world.realClients().find(consumer)) {
        return real->position(partition);
    }
    const Consumer* simulated = simulatedOn(world, consumer);
    const std::optional<PartitionOffset> position =
        simulated != nullptr ? simulated->core().subscriptions.position(partition) : std::nullopt;
    return position ? std::optional(position->offset) : std::nullopt;
}

std::optional<Offset> firstUnprocessedOf(const World& world, NodeId consumer, TopicPartition partition) {
    const ConsumerApp* program = programOn(world, consumer);
    return program != nullptr ? program->firstUnprocessedIn(partition) : std::nullopt;
}

Partitions partitionsHeldBy(const World& world, NodeId consumer) {
    if (memberOf(world, consumer) == nullptr || world.process(consumer).state() == ProcessState::Frozen) {
        return {};
    }
    return partitionsClaimedBy(world, consumer);
}

std::optional<Instant> callbackEndOf(const World& world, NodeId consumer) {
    const Consumer* simulated = simulatedOn(world, consumer);
    return simulated != nullptr && simulated->core().listener.isRunningAt(world.now())
               ? std::optional(simulated->core().listener.returnsAt())
               : std::nullopt;
}

Hindrance hindranceTo(const World& world, NodeId consumer, TopicPartition partition) {
    if (callbackEndOf(world, consumer)) {
        return Hindrance::InCallback;
    }
    const std::optional<BrokerId> leader = world.metadata().leaderOf(partition);
    if (!leader || !world.broker(*leader).isServing()) {
        return Hindrance::NoLeader;
    }
    if (world.network().isCut(consumer, nodeOf(*leader))) {
        return Hindrance::CutFromLeader;
    }
    // A real consumer's metadata cannot be seen, so only a simulated one is checked.
    const Consumer* simulated = simulatedOn(world, consumer);
    const bool isMisled =
        simulated != nullptr && simulated->core().metadata.image().leaderOf(partition) != leader;
    return isMisled ? Hindrance::OldMetadata : Hindrance::None;
}

std::int64_t lagOf(const World& world, const CoordinatedGroup* group, TopicPartition partition) {
    const Replica* replica = world.latestReplica(partition);
    if (replica == nullptr) {
        return 0;
    }
    const std::optional<Offset> committed =
        group != nullptr ? group->offsets.committed(partition) : std::nullopt;
    // A new leader's high watermark may be behind the commit.
    return std::max<Offset>(replica->highWatermark() - committed.value_or(replica->log().startOffset()), 0);
}

Duration waitOfRecord(const World& world, PartitionOffset record) {
    const Replica* replica = world.latestReplica(record.partition);
    if (replica == nullptr || record.offset >= replica->highWatermark()) {
        return {};
    }
    const Offset from = std::max(record.offset, replica->log().startOffset());
    for (const StoredBatch& batch :
         replica->log().read(from, {.before = replica->highWatermark(), .atLeastOneBatch = true})) {
        if (const Records records = batch.recordsBetween(from, batch.endOffset()); !records.empty()) {
            return world.now() - std::clamp(records.front().timestamp, kStart, world.now());
        }
    }
    return {};
}

std::int64_t shareLagOf(const World& world, const GroupId& group, TopicPartition partition) {
    const Replica* replica = world.latestReplica(partition);
    const std::optional<SharePartition> shared = world.sharePartition(group, partition);
    return replica != nullptr && shared ? shared->unfinishedBelow(replica->highWatermark()) : 0;
}

} // namespace lab
