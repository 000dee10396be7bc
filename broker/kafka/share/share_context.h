#pragma once

#include "broker/kafka/replication/replica_manager.h"
#include "broker/kafka/share/state_persister.h"

namespace lab {

/// A broker's Context while it serves share groups as the leader of their partitions.
class ShareContext : public Context {
public:
    ShareContext(const Context& context, const ReplicaManager& replicas, StatePersister& persister)
        : Context(context), replicas_(replicas), persister_(persister) {}

    const MetadataImage& image() const { return *replicas_.image(); }
    const GroupConfig& configOf(const GroupId& group) const { return image().groupConfigs->of(group); }
    SharePartitionKey keyOf(const GroupId& group, TopicPartition partition) const {
        return SharePartitionKey::of(group, partition, image());
    }
    /// Null unless the broker believes that it leads the partition.
    const Replica* leaderOf(TopicPartition partition) const {
        return replicas_.replicas().findLeader(partition);
    }
    StateRequestId askCoordinator(ShareCoordinatorRequest request) {
        return persister_.send(*this, image(), std::move(request));
    }

private:
    const ReplicaManager& replicas_;
    StatePersister& persister_;
};

} // namespace lab
