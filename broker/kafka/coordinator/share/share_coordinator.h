#pragma once

#include "broker/kafka/coordinator/runtime/coordinator_runtime.h"
#include "broker/kafka/coordinator/share/share_coordinator_shard.h"

namespace lab {

/// The part of a broker that stores the progress of share groups. It hands each request to the shard of its
/// partition of __share_group_state, if this broker leads that partition. Kafka: ShareCoordinatorService.
class ShareCoordinator {
public:
    /// Called when the broker's process starts.
    void start() { runtime_.restart(); }
    void onPartitionsChanged(Context& context, ReplicaManager& replicas, const Partitions& changed) {
        runtime_.onPartitionsChanged(context, replicas, changed);
    }
    void completeWrites(Context& context, ReplicaManager& replicas) {
        runtime_.completeWrites(context, replicas);
    }

    template <AlternativeOf<ShareCoordinatorRequest> Request>
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo, const Request& request) {
        const std::optional<TopicPartition> partition = request.key.statePartitionIn(*replicas.image());
        const auto serve = [&](CoordinatorContext& inShard, ShareCoordinatorShard& shard) {
            shard.handle(inShard, replyTo, request);
        };
        if (!partition || !runtime_.withShard(context, replicas, *partition, serve)) {
            context.reply(replyTo, typename Request::Response{.error = ErrorCode::NotCoordinator});
        }
    }

    /// The state as this broker has it or last had it, for observers. Null if it has none.
    const ShareState* find(TopicPartition statePartition, const SharePartitionKey& key) const {
        const ShareCoordinatorShard* shard = runtime_.latestShard(statePartition);
        return shard != nullptr ? shard->find(key) : nullptr;
    }

private:
    CoordinatorRuntime<ShareCoordinatorShard> runtime_{kShareStateTopic};
};

} // namespace lab
