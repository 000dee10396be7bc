#pragma once

#include "broker/kafka/coordinator/runtime/coordinator_context.h"

#include <map>

namespace lab {

/// A state machine whose records are kept in one partition of an internal topic. Kafka: CoordinatorShard.
template <typename Shard>
concept CoordinatorShard = requires(Shard shard, CoordinatorContext& context, const PartitionLog& log) {
    shard.load(context, log);
    shard.onWriteFinished(context, WriteId(), ErrorCode::None);
    shard.unload(context);
};

/// Runs a shard for each partition of an internal topic that this broker leads. Kafka: CoordinatorRuntime.
///
/// 1. Load: when the broker becomes a partition's leader, a new shard reads the partition's log.
/// 2. Write: the shard serves requests, and appends what they change to that log.
/// 3. Complete: once a write is replicated or has failed, the shard answers those who waited for it.
/// 4. Unload: when the broker loses the partition, the shard sends its clients off to the next leader.
template <CoordinatorShard Shard>
class CoordinatorRuntime {
public:
    explicit CoordinatorRuntime(TopicId topic) : topic_(topic) {}

    /// Called when the broker restarts: the new process has no shards until it becomes a partition's leader.
    void restart() { unloaded_.merge(shards_); }

    /// The leader epoch need not be checked. A broker that leads a partition again, without having heard that
    /// it had lost it, has never followed another leader, so its shard still matches its log.
    void onPartitionsChanged(Context& context, ReplicaManager& replicas, const Partitions& changed) {
        completeWrites(context, replicas);
        for (const TopicPartition partition : changed) {
            if (partition.topic != topic_) {
                continue;
            }
            CoordinatorContext inShard(context, replicas, partition);
            const Replica* led = replicas.replicas().findLeader(partition);
            if (led != nullptr && !shards_.contains(partition)) {
                unloaded_.erase(partition);
                shards_[partition].load(inShard, led->log());
            } else if (led == nullptr && shards_.contains(partition)) {
                shards_.at(partition).unload(inShard);
                unloaded_.insert(shards_.extract(partition));
            }
        }
    }

    /// Returns whether there were any.
    bool completeWrites(Context& context, ReplicaManager& replicas) {
        const std::vector<PendingWrite> finished = replicas.takeFinishedWrites(topic_);
        for (const PendingWrite& write : finished) {
            const ProduceResponse::Partition& result = write.result.partitions.front();
            withShard(context, replicas, result.partition, [&](CoordinatorContext& inShard, Shard& shard) {
                shard.onWriteFinished(inShard, write.id, result.error);
            });
        }
        return !finished.empty();
    }

    /// Calls `operation` with the partition's shard and its context. Returns false if the broker has none.
    bool withShard(Context& context, ReplicaManager& replicas, TopicPartition partition, auto operation) {
        const auto shard = shards_.find(partition);
        if (shard == shards_.end()) {
            return false;
        }
        CoordinatorContext inShard(context, replicas, partition);
        operation(inShard, shard->second);
        return true;
    }

    void withEachShard(Context& context, ReplicaManager& replicas, auto operation) {
        for (auto& [partition, shard] : shards_) {
            CoordinatorContext inShard(context, replicas, partition);
            operation(inShard, shard);
        }
    }

    /// The shard as this broker has it or last had it, for observers. Null if the broker never had one.
    const Shard* latestShard(TopicPartition partition) const {
        for (const auto* shards : {&shards_, &unloaded_}) {
            if (const auto found = shards->find(partition); found != shards->end()) {
                return &found->second;
            }
        }
        return nullptr;
    }

private:
    TopicId topic_;
    std::map<TopicPartition, Shard> shards_;
    /// The shards that this broker no longer runs. They are kept only so that observers have something to
    /// show while a partition has no leader.
    std::map<TopicPartition, Shard> unloaded_;
};

} // namespace lab
