#include "models/run/readers.h"

namespace lab {

const GroupMember* memberOf(const World& world, NodeId consumer) {
    const ConsumerApp* program = world.client(consumer).consumer();
    if (program == nullptr) {
        return nullptr;
    }
    const MemberIdentity& identity = program->consumer().membership().identity();
    const CoordinatedGroup* group = world.group(identity.group);
    return group != nullptr ? group->membership().members().find(identity.member) : nullptr;
}

Partitions partitionsHeldBy(const World& world, NodeId consumer) {
    const Client& client = world.client(consumer);
    if (memberOf(world, consumer) == nullptr || client.process().state() == ProcessState::Frozen) {
        return {};
    }
    return client.consumer()->consumer().core().subscriptions.assigned();
}

Hindrance hindranceTo(const World& world, NodeId consumer, TopicPartition partition) {
    const std::optional<BrokerId> leader = world.metadata().leaderOf(partition);
    if (!leader || !world.broker(*leader).isServing()) {
        return Hindrance::NoLeader;
    }
    if (world.network().isCut(consumer, nodeOf(*leader))) {
        return Hindrance::CutFromLeader;
    }
    const MetadataImage& believed = world.client(consumer).consumer()->consumer().core().metadata.image();
    return believed.leaderOf(partition) == leader ? Hindrance::None : Hindrance::OldMetadata;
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

} // namespace lab
