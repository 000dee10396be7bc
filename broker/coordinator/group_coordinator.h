#pragma once

#include "broker/coordinator/group_offsets.h"

#include <map>

namespace lab {

struct CoordinatedGroup {
    /// Its partition of __consumer_offsets.
    TopicPartition home;
    ClassicGroup membership;
    GroupOffsets offsets;
};

/// The part of a broker that looks after the groups whose partition of __consumer_offsets it leads.
class GroupCoordinator {
public:
    GroupCoordinator(Context& context, const Config& config);

    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const JoinGroupRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const SyncGroupRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const HeartbeatRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const LeaveGroupRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const OffsetCommitRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const OffsetFetchRequest& request);

    void onGroupDeadline(Context& context, ReplicaManager& replicas, const GroupId& id);
    void expireOffsets(Context& context, ReplicaManager& replicas);
    void resetOffsets(Context& context, ReplicaManager& replicas, const GroupId& id,
                      const std::vector<PartitionOffset>& offsets);

    /// Null for a group that this coordinator has not heard of, or has dissolved.
    const CoordinatedGroup* find(const GroupId& id) const;

private:
    /// Creates the group if it is new. Null if it belongs to another broker.
    CoordinatedGroup* open(const ReplicaManager& replicas, const GroupId& id);

    /// Hands a request to its group, or answers that this is not the group's coordinator.
    template <typename Request, typename Handler>
    void serve(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo, const GroupId& id,
               Handler handler);

    CoordinatorConfig config_;
    std::map<GroupId, CoordinatedGroup> groups_;
};

} // namespace lab
