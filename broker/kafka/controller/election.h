#pragma once

#include "broker/kafka/protocol/metadata_image.h"

namespace lab {

// The rules by which a controller changes one partition, under KRaft and ZooKeeper alike.
// Kafka: PartitionChangeBuilder and PartitionReassignmentReplicas.

/// What an election goes by, apart from the partition's own state.
struct ElectionRules {
    /// The rules that the topic's settings give.
    static ElectionRules of(const MetadataImage& cluster, TopicId topic) {
        const TopicConfig& config = cluster.configOf(topic);
        return {cluster, config.minInsyncReplicas, config.allowsUncleanElection};
    }
    ElectionRules withUnclean(bool isAllowed) const { return {cluster, minIsr, isAllowed}; }

    const MetadataImage& cluster;
    std::size_t minIsr = 1;
    bool allowsUnclean = false;
};

/// Replaces the ISR, and brings the ELR into line with it.
void changeIsr(PartitionMetadata& partition, Brokers isr, const ElectionRules& rules);
/// Drops the brokers that are not active from the ISR, and replaces the leader if it is among them.
void elect(PartitionMetadata& partition, const ElectionRules& rules);

/// Makes the first replica the leader, if it is in sync.
void electPreferred(PartitionMetadata& partition, const MetadataImage& cluster);

/// Adds the target's new replicas to the old ones, so that they start to copy the log.
void startReassignment(PartitionMetadata& partition, const Brokers& target,
                       std::optional<std::int64_t> throttle);

/// Removes the replicas that the reassignment was adding.
void cancelReassignment(PartitionMetadata& partition, const ElectionRules& rules);

/// Removes the old replicas once all the target's replicas are in the ISR.
void completeReassignmentIfDue(PartitionMetadata& partition, const ElectionRules& rules);

/// Raises the partition epoch, and also the leader epoch if the leader has changed or a replica was removed.
void raiseEpochs(PartitionMetadata& partition, const PartitionMetadata& before);

/// How many partitions one broker leads, compared with how many it should lead.
struct LeaderBalance {
    std::int64_t leads = 0;
    /// How many partitions have this broker as their preferred leader, and how many of those it does not
    /// lead.
    std::int64_t preferred = 0;
    std::int64_t displaced = 0;

    bool isBeyond(std::int64_t percentage) const { return displaced * 100 > preferred * percentage; }
};

/// The result is indexed by BrokerId.
std::vector<LeaderBalance> leaderBalanceOf(const MetadataImage& cluster);

} // namespace lab
