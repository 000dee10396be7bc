#pragma once

#include "broker/kafka/protocol/messages.h"

#include <map>
#include <optional>
#include <set>

namespace lab::test {

/// Finds the elections by comparing each stored image with the one before, and judges for itself which were
/// unclean.
class ElectionWitness {
public:
    /// A partition with the epoch that an election has started.
    using Election = std::pair<TopicPartition, LeaderEpoch>;

    explicit ElectionWitness(SharedImage first) : image_(std::move(first)) {}

    void onRequest(const Request& request);
    void onUncleanShutdown(BrokerId broker, bool isPowerCut);
    void onStored(Instant now, const SharedImage& image);

    /// The partitions that have had a new leader, each with whether it needed unclean.leader.election.enable
    /// for any.
    const std::map<TopicPartition, bool>& elected() const { return elected_; }
    /// How many power cuts have hit a broker that had a replica of the partition.
    int powerCutsOf(TopicPartition partition) const;
    /// The lowest minimum ISR that the partition has had, which is capped by its number of replicas.
    std::int64_t leastMinIsrOf(TopicPartition partition) const;
    /// Whether a power cut has hit the broker.
    bool hasLostPower(BrokerId broker) const { return withoutPower_.contains(broker); }
    bool wereAllClean(TopicPartition partition) const;
    bool hasElectedSince(TopicPartition partition, Instant time) const;
    /// Empty for an epoch from before the partition's first election.
    std::optional<BrokerId> leaderIn(TopicPartition partition, LeaderEpoch epoch) const;
    bool wasUnclean(const Election& election) const { return unclean_.contains(election); }

private:
    PartitionMetadata withoutReturnedBrokers(PartitionMetadata partition,
                                             const MetadataImage& previous) const;
    void noteElection(Instant now, TopicPartition partition, const PartitionMetadata& before);
    bool wasInSync(BrokerId broker, TopicPartition partition, const PartitionMetadata& before) const;

    bool isReturnOfLastLeader(BrokerId broker, TopicPartition partition,
                              const PartitionMetadata& before) const;

    SharedImage image_;
    std::set<BrokerId> killed_;
    std::set<BrokerId> withoutPower_;
    std::map<TopicPartition, int> powerCuts_;
    std::map<TopicPartition, std::int64_t> fewestReplicas_;
    /// The largest ISR so far of each partition that was created during the run, when brokers may be down.
    std::map<TopicPartition, std::int64_t> largestIsrs_;
    std::map<TopicPartition, BrokerId> lastLeaders_;
    /// The brokers that a leader has proposed for the ISR, by the partition and partition epoch of the
    /// proposal.
    std::map<std::pair<TopicPartition, PartitionEpoch>, std::set<BrokerId>> proposed_;
    std::map<TopicPartition, bool> elected_;
    std::map<TopicPartition, Instant> lastElectedAt_;
    std::map<TopicPartition, std::map<LeaderEpoch, BrokerId>> leadersByEpoch_;
    std::set<Election> unclean_;
};

} // namespace lab::test
