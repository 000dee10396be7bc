#pragma once

#include "broker/kafka/coordinator/group/coordinated_group.h"

#include <map>
#include <set>

namespace lab {

/// The part of a broker that looks after the groups whose partition of __consumer_offsets it leads.
///
/// group_coordinator.cpp serves their members, and group_coordinator_admin.cpp an administrator.
class GroupCoordinator {
public:
    /// A new process knows no group until it is made a leader.
    void start(Context& context);
    /// Loads the groups of each partition that the broker has come to lead, and lets go of those of the
    /// others.
    void onPartitionsChanged(Context& context, ReplicaManager& replicas, const Partitions& changed);
    void onPartitionsDeleted(Context& context, ReplicaManager& replicas, const Partitions& deleted);
    /// Acts on the writes that have been replicated, or have failed.
    void finishWrites(Context& context, ReplicaManager& replicas);

    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const JoinGroupRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const SyncGroupRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const HeartbeatRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const LeaveGroupRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const ConsumerGroupHeartbeatRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const OffsetCommitRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const OffsetFetchRequest& request);

    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const DescribeGroupRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const DeleteGroupRequest& request);
    void handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                const OffsetDeleteRequest& request);
    ListGroupsResponse listGroups() const;

    void onGroupDeadline(Context& context, ReplicaManager& replicas, const GroupId& id);
    void expireOffsets(Context& context, ReplicaManager& replicas);
    void resetOffsets(Context& context, ReplicaManager& replicas, const GroupId& id,
                      const std::vector<PartitionOffset>& offsets);

    /// For observers: the group as this broker has it or last had it. Null if it has dissolved it or never
    /// had it.
    const CoordinatedGroup* find(const GroupId& id) const;

private:
    /// Creates the group if it is new. Null if it belongs to another broker.
    CoordinatedGroup* open(const ReplicaManager& replicas, const GroupId& id);

    /// Null if it has answered the request with the reason why there is no such group here.
    template <typename Request>
    CoordinatedGroup* findOrRefuse(Context& context, const ReplicaManager& replicas, const ReplyTo& replyTo,
                                   const Request& request);

    /// Hands a request to its group, or answers that this is not the group's coordinator.
    template <typename Request, typename Handler>
    void serve(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo, const GroupId& id,
               Handler handler);
    /// The same for a request that only a member of a classic group may send.
    template <typename Request, typename Handler>
    void serveClassicMember(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                            const Request& request, Handler handler);

    void load(Context& context, ReplicaManager& replicas, TopicPartition offsetsPartition);
    void unload(Context& context, ReplicaManager& replicas, TopicPartition offsetsPartition);
    GroupContext contextOf(const Context& context, ReplicaManager& replicas, const CoordinatedGroup& group);

    std::set<TopicPartition> loaded_;
    std::map<GroupId, CoordinatedGroup> groups_;
    GroupWrites writes_;
    /// What is left to show of a group while no broker coordinates it.
    std::map<GroupId, CoordinatedGroup> retired_;
};

} // namespace lab
