#pragma once

#include "broker/kafka/protocol/messages.h"

#include <map>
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
    void onStored(Instant now, const SharedImage& image);

    /// The partitions that have had a new leader, each with whether all its elections were clean.
    const std::map<TopicPartition, bool>& elected() const { return elected_; }
    bool wereAllClean(TopicPartition partition) const;
    bool hasElectedSince(TopicPartition partition, Instant time) const;
    bool wasUnclean(const Election& election) const { return unclean_.contains(election); }

private:
    bool wasInSync(BrokerId broker, TopicPartition partition, const PartitionMetadata& before) const;

    SharedImage image_;
    /// The brokers that a leader has proposed for the ISR, by the partition and partition epoch of the
    /// proposal.
    std::map<std::pair<TopicPartition, PartitionEpoch>, std::set<BrokerId>> proposed_;
    std::map<TopicPartition, bool> elected_;
    std::map<TopicPartition, Instant> lastElectedAt_;
    std::set<Election> unclean_;
};

} // namespace lab::test
