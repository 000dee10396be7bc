#include "models/run/readers.h"

namespace lab {

const GroupMember* memberOf(const World& world, NodeId consumer) {
    const ConsumerApp* program = world.client(consumer).consumer();
    if (program == nullptr) {
        return nullptr;
    }
    const MemberIdentity& identity = program->consumer().membership().identity();
    const CoordinatedGroup* group = world.group(identity.group);
    return group != nullptr ? group->membership.members().find(identity.member) : nullptr;
}

Partitions partitionsReadBy(const World& world, NodeId consumer) {
    const Client& client = world.client(consumer);
    if (memberOf(world, consumer) == nullptr || client.state() == ProcessState::Frozen) {
        return {};
    }
    Partitions partitions = client.consumer()->consumer().core().subscriptions.assigned();
    std::erase_if(partitions, [&](TopicPartition partition) {
        const std::optional<BrokerId> leader = world.metadata().leaderOf(partition);
        return !leader || world.network().isCut(consumer, nodeOf(*leader));
    });
    return partitions;
}

std::int64_t lagOf(const World& world, const CoordinatedGroup* group, TopicPartition partition) {
    const Replica* replica = world.leaderReplica(partition);
    if (replica == nullptr) {
        return 0;
    }
    const std::optional<Offset> committed =
        group != nullptr ? group->offsets.committed(partition) : std::nullopt;
    return replica->highWatermark() - committed.value_or(replica->log().startOffset());
}

} // namespace lab
