#pragma once

#include "broker/kafka/coordinator/group/group_coordinator_shard.h"
#include "broker/kafka/coordinator/runtime/coordinator_runtime.h"

namespace lab {

/// The part of a broker that looks after groups. It hands each request to the shard of the group's partition
/// of __consumer_offsets, if this broker leads that partition. Kafka: GroupCoordinatorService.
class GroupCoordinator {
public:
    /// Called when the broker's process starts.
    void start(Context& context);
    void onPartitionsChanged(Context& context, ReplicaManager& replicas, const Partitions& changed);
    void onPartitionsDeleted(Context& context, ReplicaManager& replicas, const Partitions& deleted);
    /// Tells the shards of their own writes that have finished, and of the markers in their partitions.
    void completeWrites(Context& context, ReplicaManager& replicas);

    /// Takes any request that is about one group.
    template <typename Request>
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo, const Request& request) {
        const TopicPartition partition = replicas.image()->offsetsPartitionOf(groupIdIn(request));
        const auto serve = [&](CoordinatorContext& inShard, GroupCoordinatorShard& shard) {
            shard.handle(inShard, replyTo, request);
            std::ranges::move(shard.takeStateRequests(), std::back_inserter(stateRequests_));
            std::ranges::move(shard.takeShareOffsetsTasks(), std::back_inserter(shareOffsetsTasks_));
        };
        if (!runtime_.withShard(context, replicas, partition, serve)) {
            context.reply(replyTo, typename Request::Response{.error = ErrorCode::NotCoordinator});
        }
    }

    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const ListGroupsRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const timer::GroupDeadline& due);
    void handle(Context& context, ReplicaManager& replicas, timer::ExpireOffsets due);

    /// What the share groups need of the share coordinator since the last call.
    std::vector<ShareCoordinatorRequest> takeStateRequests() { return std::exchange(stateRequests_, {}); }
    std::vector<ShareOffsetsTask> takeShareOffsetsTasks() { return std::exchange(shareOffsetsTasks_, {}); }
    void onShareStateInitialized(Context& context, ReplicaManager& replicas, const SharePartitionKey& key,
                                 ErrorCode error);

    /// The group as this broker has it or last had it, for observers. Null if the broker has deleted the
    /// group or never had it.
    const CoordinatedGroup* find(TopicPartition offsetsPartition, const GroupId& id) const;

private:
    static const GroupId& groupIdIn(const auto& request) {
        if constexpr (requires { request.identity; }) {
            return request.identity.group;
        } else if constexpr (requires { request.commit; }) {
            return request.commit.identity.group;
        } else {
            return request.group;
        }
    }

    CoordinatorRuntime<GroupCoordinatorShard> runtime_{kOffsetsTopic};
    std::vector<ShareCoordinatorRequest> stateRequests_;
    std::vector<ShareOffsetsTask> shareOffsetsTasks_;
};

} // namespace lab
