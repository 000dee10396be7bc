#pragma once

#include "broker/coordinator/group_coordinator.h"
#include "broker/server/replica_manager.h"

namespace lab {

/// One Kafka server. It hands each request and timer to the part that deals with it.
class Broker {
public:
    Broker(Context& context, const Config& config, SharedImage image);

    void handle(Context& context, const Request& request);
    void handle(Context& context, const Timer& timer);

    /// What kafka-consumer-groups --reset-offsets does to a group without members.
    void resetOffsets(Context& context, const GroupId& group, const std::vector<PartitionOffset>& offsets);

    const ReplicaManager& replicas() const { return replicas_; }
    const GroupCoordinator& coordinator() const { return coordinator_; }

private:
    FindCoordinatorResponse findCoordinator(const FindCoordinatorRequest& request) const;
    InitProducerIdResponse initProducerId();

    ReplicaManager replicas_;
    GroupCoordinator coordinator_;
    ProducerId nextProducerId_;
};

} // namespace lab
