#pragma once

#include "broker/kafka/protocol/metadata_image.h"

namespace lab {

// The rules by which a controller changes one partition. Both modes use them.

/// Drops the brokers that are not active from the ISR, and replaces the leader if it is among them.
void elect(PartitionMetadata& partition, const MetadataImage& cluster, bool allowsUnclean);

/// Makes the first replica the leader, if it is in sync.
void electPreferred(PartitionMetadata& partition, const MetadataImage& cluster);

/// The new replicas join the old ones, and start to copy the log.
void startReassignment(PartitionMetadata& partition, const Brokers& target,
                       std::optional<std::int64_t> throttle);

/// Lets the new replicas go again.
void cancelReassignment(PartitionMetadata& partition, const MetadataImage& cluster);

/// Lets the old replicas go once all the wanted ones are in sync.
void completeReassignmentIfDue(PartitionMetadata& partition, const MetadataImage& cluster);

/// Gives a changed partition its new epochs.
void raiseEpochs(PartitionMetadata& partition, const PartitionMetadata& before);

/// How one broker's share of the leadership compares with its due.
struct LeaderBalance {
    std::int64_t leads = 0;
    /// The partitions of which it is the preferred leader, and those of them that it does not lead.
    std::int64_t preferred = 0;
    std::int64_t displaced = 0;

    bool isBeyond(std::int64_t percentage) const { return displaced * 100 > preferred * percentage; }
};

/// By BrokerId.
std::vector<LeaderBalance> leaderBalanceOf(const MetadataImage& cluster);

} // namespace lab
