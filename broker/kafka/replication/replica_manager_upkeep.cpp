#include "broker/core/contains.h"
#include "broker/kafka/replication/replica_manager.h"
#include "broker/kafka/replication/replication_throttle.h"

namespace lab {

ReplicaManager::ReplicaManager(Context& context, Replicas replicas)
    : replicas_(std::move(replicas)), lastFetches_(static_cast<std::size_t>(context.cluster().brokers)) {
    for (Replica& replica : replicas_) {
        replica.recover();
    }
    const ClusterConfig& cluster = context.cluster();
    for (std::int32_t leader = 0; leader < cluster.brokers; ++leader) {
        fetchers_.emplace_back(BrokerId{leader});
    }
    context.setTimerIn(cluster.replication.maxLag / 2, timer::Replication::CheckIsr);
    context.setTimerIn(cluster.replication.checkpointInterval, timer::Replication::Checkpoint);
    context.setTimerIn(cluster.storage.firstRetentionCheck, timer::Replication::EnforceRetention);
    if (cluster.storage.hasCleaner) {
        context.setTimerIn(cluster.storage.cleanerInterval, timer::Replication::Compact);
    }
}

Partitions ReplicaManager::applyImage(Context& context, SharedImage image) {
    const SharedImage before = std::exchange(image_, std::move(image));
    if (image_->incarnations != before->incarnations) {
        dropDeleted(context, *before);
    }
    Partitions changed = image_->changedSince(*before);
    for (const TopicPartition partition : changed) {
        takeRole(context, partition, before->leaderOf(partition));
    }
    if (image_->configs != before->configs) {
        applySettings(context);
    }
    applyThrottles(context);
    if (image_->controllerEpoch != before->controllerEpoch) {
        // The ISR proposals that were sent to the previous controller may have been lost with it.
        propose(context, image_->partitions());
    }
    consideredForIsr_.clear();
    pendingWrites_.review(context, replicas_);
    for (ReplicaFetcher& fetcher : fetchers_) {
        fetcher.run(context, replicas_);
    }
    return changed;
}

void ReplicaManager::saveHighWatermarks() {
    std::ranges::for_each(replicas_, &Replica::saveHighWatermark);
}

void ReplicaManager::loseUnflushed(Context& context, Instant flushedUntil) {
    for (Replica& replica : replicas_) {
        replica.loseUnflushed(context, flushedUntil);
    }
}

void ReplicaManager::handle(const AlterPartitionResponse& response) {
    for (const IsrProposal& refused : response.refused) {
        Replica* replica = replicas_.findLeader(refused.partition);
        if (replica != nullptr && replica->leadership()->state().partitionEpoch == refused.partitionEpoch) {
            replica->leadership()->withdrawProposal();
            consideredForIsr_.clear();
        }
    }
}

void ReplicaManager::handle(Context& context, timer::Replication timer) {
    const ClusterConfig& cluster = context.cluster();
    switch (timer) {
    case timer::Replication::ExpireWrites:
        pendingWrites_.onTimer(context);
        break;
    case timer::Replication::CheckIsr:
        checkIsrs(context);
        context.setTimerIn(cluster.replication.maxLag / 2, timer);
        break;
    case timer::Replication::Checkpoint:
        saveHighWatermarks();
        context.setTimerIn(cluster.replication.checkpointInterval, timer);
        break;
    case timer::Replication::EnforceRetention:
        std::ranges::for_each(replicas_, [&](Replica& replica) { replica.enforceRetention(context); });
        context.setTimerIn(cluster.storage.retentionCheckInterval, timer);
        break;
    case timer::Replication::Compact:
        std::ranges::for_each(replicas_, [&](Replica& replica) { replica.compactIfDue(context); });
        context.setTimerIn(cluster.storage.cleanerInterval, timer);
        break;
    }
}

/// Drops the replicas of deleted topics, including topics that were deleted while the broker was down.
void ReplicaManager::dropDeleted(Context& context, const MetadataImage& before) {
    Partitions deleted;
    for (const Replica& replica : replicas_) {
        if (replica.topicIncarnation() != image_->incarnationOf(replica.partition().topic)) {
            deleted.push_back(replica.partition());
        }
    }
    for (const TopicPartition partition : deleted) {
        if (const std::optional<BrokerId> leader = before.leaderOf(partition)) {
            fetchers_[indexOf(*leader)].remove(partition);
        }
        replicas_.erase(partition);
        fetchSessions_.notify(context, replicas_, partition, FetchSessions::Change::Leadership);
    }
}

void ReplicaManager::takeRole(Context& context, TopicPartition partition,
                              std::optional<BrokerId> formerLeader) {
    const BrokerId self = brokerAt(context.self());
    const PartitionMetadata& state = *image_->find(partition);
    const bool hasReplica = contains(state.replicas, self);
    if (formerLeader && (formerLeader != state.leader || !hasReplica)) {
        fetchers_[indexOf(*formerLeader)].remove(partition);
    }
    if (!hasReplica) {
        replicas_.erase(partition);
    } else if (state.leader == self) {
        Replica& replica = replicas_.findOrAdd(partition, *image_);
        replica.lead(context, state);
        advanceHighWatermark(context, replica);
    } else {
        replicas_.findOrAdd(partition, *image_).follow(context, state);
        fetchFromLeader(context, partition);
    }
    fetchSessions_.notify(context, replicas_, partition, FetchSessions::Change::Leadership);
}

/// Does nothing unless this broker follows the partition.
void ReplicaManager::fetchFromLeader(const Context& context, TopicPartition partition) {
    const BrokerId self = brokerAt(context.self());
    const PartitionMetadata* state = image_->find(partition);
    if (state == nullptr || !state->leader || state->leader == self || !contains(state->replicas, self)) {
        return;
    }
    std::optional<std::int64_t> throttle;
    if (const auto set = throttles_.find(partition); set != throttles_.end()) {
        throttle = set->second;
    } else if (state->reassignment && !contains(state->isr, self)) {
        throttle = state->reassignment->throttle;
    }
    fetchers_[indexOf(*state->leader)].add(partition, state->leaderEpoch, throttle);
}

void ReplicaManager::applySettings(Context& context) {
    for (Replica& replica : replicas_) {
        replica.reconfigure(*image_);
        if (replica.leadership() != nullptr) {
            // The high watermark may have been waiting for more in-sync replicas than are now needed.
            advanceHighWatermark(context, replica);
        }
    }
}

void ReplicaManager::applyThrottles(const Context& context) {
    if (throttles_.empty() && !image_->brokerConfig->hasRates()) {
        return;
    }
    auto affected = std::exchange(throttles_, replicationThrottles(*image_, brokerAt(context.self())));
    affected.insert(throttles_.begin(), throttles_.end());
    for (const auto& [partition, rate] : affected) {
        fetchFromLeader(context, partition);
    }
}

void ReplicaManager::checkIsrs(Context& context) {
    const Instant lagLimit = context.now() - context.cluster().replication.maxLag;
    Partitions shrinking;
    for (Replica& replica : replicas_) {
        if (Leadership* leadership = replica.leadership()) {
            if (leadership->proposeToDropLaggards(replica.log().endOffset(), lagLimit)) {
                shrinking.push_back(replica.partition());
            }
            // The high watermark may have been waiting for a follower outside the ISR that has now lagged for
            // too long.
            advanceHighWatermark(context, replica);
        }
    }
    propose(context, shrinking);
    pendingWrites_.reviewIfDue(context, replicas_);
}

void ReplicaManager::propose(Context& context, const Partitions& partitions) {
    AlterPartitionRequest request;
    for (const TopicPartition partition : partitions) {
        const Replica* replica = replicas_.findLeader(partition);
        if (replica != nullptr && replica->leadership()->proposedIsr()) {
            const Leadership& leadership = *replica->leadership();
            request.proposals.push_back(
                {partition, leadership.state().partitionEpoch, *leadership.proposedIsr()});
        }
    }
    if (!request.proposals.empty()) {
        context.send(image_->controllerNode(), kUnanswered, std::move(request));
    }
}

} // namespace lab
