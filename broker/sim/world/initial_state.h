#pragma once

#include "broker/kafka/clients/consumer/membership.h"
#include "broker/kafka/replication/replicas.h"
#include "broker/sim/world/initial_cluster.h"

namespace lab {

/// The records, commits and members that exist before a run starts, as in a scenario that was imported from a
/// real cluster.
///
/// Groups are written into the logs of __consumer_offsets, from which their coordinators load them as after a
/// failover.
class InitialState {
public:
    /// The most records that are made up for the lag of all partitions together. Beyond that, a log has a gap
    /// after its start, as if it had been compacted.
    static constexpr std::int64_t kMaxRecords = 2'000'000;

    InitialState(const Setup& setup, WorldEnvironment& environment, SharedImage image);

    Replicas replicasOn(BrokerId broker) const;
    /// Empty for a consumer that joins in the usual way.
    std::optional<InitialMembership> membershipOf(NodeId consumer) const;

private:
    void addBacklogs(const Setup& setup);
    void addGroup(const GroupSpec& group, std::uint64_t seed);
    /// Adds a record to an internal topic, unless its partition does not exist.
    void store(std::optional<TopicPartition> partition, Payload record);
    void append(TopicPartition partition, Offset offset, SharedBatch batch);

    WorldEnvironment& environment_;
    const Names& names_;
    SharedImage image_;
    std::map<TopicPartition, PartitionLog> logs_;
    std::map<NodeId, InitialMembership> memberships_;
};

} // namespace lab
