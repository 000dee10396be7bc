#include "broker/kafka/coordinator/group/group_coordinator.h"

#include <algorithm>

namespace lab {

void GroupCoordinator::start(Context& context) {
    runtime_.restart();
    context.setTimerIn(context.cluster().coordinator.retentionCheckInterval, timer::ExpireOffsets{});
}

void GroupCoordinator::onPartitionsChanged(Context& context, ReplicaManager& replicas,
                                           const Partitions& changed) {
    runtime_.onPartitionsChanged(context, replicas, changed);
}

void GroupCoordinator::completeWrites(Context& context, ReplicaManager& replicas) {
    runtime_.completeWrites(context, replicas);
    for (const PendingWrite& write : replicas.takeFinishedMarkers()) {
        for (const ProduceResponse::Partition& result : write.result.partitions) {
            if (result.error == ErrorCode::None) {
                runtime_.withShard(context, replicas, result.partition,
                                   [&](CoordinatorContext& inShard, GroupCoordinatorShard& shard) {
                                       shard.onMarker(inShard, *write.marker);
                                   });
            }
        }
    }
}

void GroupCoordinator::onPartitionsDeleted(Context& context, ReplicaManager& replicas,
                                           const Partitions& deleted) {
    runtime_.withEachShard(context, replicas, [&](CoordinatorContext& inShard, GroupCoordinatorShard& shard) {
        shard.onPartitionsDeleted(inShard, deleted);
    });
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const ListGroupsRequest& /*request*/) {
    ListGroupsResponse response;
    runtime_.withEachShard(context, replicas, [&](CoordinatorContext&, const GroupCoordinatorShard& shard) {
        for (const auto& [id, group] : shard.groups()) {
            response.groups.push_back(group.membership().listing());
        }
    });
    std::ranges::sort(response.groups, {}, &GroupListing::id);
    context.reply(replyTo, std::move(response));
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const timer::GroupDeadline& due) {
    runtime_.withShard(context, replicas, replicas.image()->offsetsPartitionOf(due.group),
                       [&](CoordinatorContext& inShard, GroupCoordinatorShard& shard) {
                           shard.onGroupDeadline(inShard, due.group);
                       });
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, timer::ExpireOffsets due) {
    runtime_.withEachShard(context, replicas, [](CoordinatorContext& inShard, GroupCoordinatorShard& shard) {
        shard.expireOffsets(inShard);
    });
    context.setTimerIn(context.cluster().coordinator.retentionCheckInterval, due);
}

void GroupCoordinator::onShareStateInitialized(Context& context, ReplicaManager& replicas,
                                               const SharePartitionKey& key, ErrorCode error) {
    runtime_.withShard(context, replicas, replicas.image()->offsetsPartitionOf(key.group),
                       [&](CoordinatorContext& inShard, GroupCoordinatorShard& shard) {
                           shard.onShareStateInitialized(inShard, key, error);
                       });
}

const CoordinatedGroup* GroupCoordinator::find(TopicPartition offsetsPartition, const GroupId& id) const {
    const GroupCoordinatorShard* shard = runtime_.latestShard(offsetsPartition);
    if (shard == nullptr) {
        return nullptr;
    }
    const auto found = shard->groups().find(id);
    return found != shard->groups().end() ? &found->second : nullptr;
}

} // namespace lab
