#pragma once

#include "broker/core/partition_map.h"
#include "broker/kafka/replication/replica.h"

namespace lab {

/// A broker's replicas, by partition. Kafka: ReplicaManager.allPartitions.
class Replicas {
public:
    /// Null if the broker has no replica of the partition.
    Replica* find(TopicPartition partition) {
        const std::optional<std::uint32_t> place = places_.get(partition);
        return place ? &replicas_[*place] : nullptr;
    }

    const Replica* find(TopicPartition partition) const {
        const std::optional<std::uint32_t> place = places_.get(partition);
        return place ? &replicas_[*place] : nullptr;
    }

    /// Null unless the broker believes that it leads the partition.
    Replica* findLeader(TopicPartition partition);
    const Replica* findLeader(TopicPartition partition) const;

    /// Both findOrAdd() and erase() may invalidate pointers to other replicas.
    Replica& findOrAdd(TopicPartition partition, const MetadataImage& image);
    void erase(TopicPartition partition);

    auto begin() { return replicas_.begin(); }
    auto end() { return replicas_.end(); }
    auto begin() const { return replicas_.begin(); }
    auto end() const { return replicas_.end(); }

private:
    std::vector<Replica> replicas_;
    PartitionMap<std::optional<std::uint32_t>> places_;
};

} // namespace lab
