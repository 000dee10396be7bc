#pragma once

#include "broker/core/ids.h"

#include <memory>
#include <optional>
#include <vector>

namespace lab {

struct PartitionMetadata {
    std::optional<BrokerId> leader;
    LeaderEpoch leaderEpoch;
    std::vector<BrokerId> replicas;
    std::vector<BrokerId> isr;
};

/// The cluster as the controller described it at one moment. Images never change, so any number of brokers
/// and clients can hold the same one, or an older one.
struct MetadataImage {
    using Topic = std::vector<PartitionMetadata>;

    std::int32_t brokerCount = 0;
    /// By TopicId.
    std::vector<std::shared_ptr<const Topic>> topics;

    /// Zero for a topic that does not exist.
    std::int32_t partitionCount(TopicId topic) const;
    /// Null for a partition that does not exist.
    const PartitionMetadata* find(TopicPartition partition) const;
    std::optional<BrokerId> leaderOf(TopicPartition partition) const;
    Partitions partitionsOf(const std::vector<TopicId>& topicIds) const;

    /// The partition of __consumer_offsets that holds a group's records. Its leader is the group's
    /// coordinator.
    TopicPartition offsetsPartitionOf(const GroupId& group) const;
};

using SharedImage = std::shared_ptr<const MetadataImage>;

} // namespace lab
