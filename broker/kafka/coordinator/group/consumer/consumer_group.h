#pragma once

#include "broker/kafka/coordinator/group/common/group.h"
#include "broker/kafka/coordinator/group/stored_groups.h"

namespace lab {

/// The coordinator's side of KIP-848's rebalance protocol, for one group.
///
/// 1. Each change of members, subscriptions or topics raises the group epoch.
/// 2. The next heartbeat has the assignor make a target assignment for that epoch.
/// 3. Each member's own heartbeats take it there: it gives up what it must, says so, and then gets whatever
///    part of its target nobody else still holds.
///
/// consumer_group.cpp takes these steps, and consumer_group_storage.cpp writes the group to
/// __consumer_offsets and reads it back.
class ConsumerGroup : public Group {
public:
    explicit ConsumerGroup(const GroupId& id) : Group(id), records_(id) {}

    void heartbeat(GroupContext& context, const ReplyTo& replyTo,
                   const ConsumerGroupHeartbeatRequest& request);
    /// Whether the member may commit. Here a commit does not renew its session.
    ErrorCode admitCommit(GroupContext& context, const MemberIdentity& identity) const;
    void onDeadline(GroupContext& context);

    /// For an empty group without commits.
    void dissolve(GroupContext& context);
    /// Takes an empty group out of __consumer_offsets, but for its commits.
    void eraseRecords(GroupContext& context);
    void onWriteFinished(GroupContext& context, WriteId write, ErrorCode error);
    /// Goes on from where another coordinator last stored the group. Every session starts afresh.
    void restore(GroupContext& context, const StoredConsumerGroup& stored);
    /// Sends the members that are waiting for an answer off to find the new coordinator.
    void resign(GroupContext& context);

    Generation targetEpoch() const { return targetEpoch_; }

private:
    using HeldAnswers = std::vector<std::pair<ReplyTo, ConsumerGroupHeartbeatResponse>>;

    ErrorCode check(const GroupContext& context, const ConsumerGroupHeartbeatRequest& request);
    ErrorCode checkJoin(const GroupContext& context, const ConsumerGroupHeartbeatRequest& request);
    bool mayChangeGroup(const GroupContext& context, const ConsumerGroupHeartbeatRequest& request) const;
    GroupMember& admit(GroupContext& context, const ReplyTo& replyTo, const MemberIdentity& identity);
    ConsumerGroupHeartbeatResponse advance(GroupContext& context, GroupMember& member,
                                           const ConsumerGroupHeartbeatRequest& request);
    void leave(GroupContext& context, const ConsumerGroupHeartbeatRequest& request);
    void removeMember(GroupContext& context, const MemberId& id, RemovalReason reason);

    bool updateProfile(GroupContext& context, GroupMember& member,
                       const ConsumerGroupHeartbeatRequest::Profile& profile);
    PartitionCounts partitionCountsIn(const MetadataImage& image) const;
    bool updatePartitionCounts(const GroupContext& context);
    void raiseEpoch(RebalanceCause cause);
    void makeTarget(GroupContext& context);
    void reconcile(GroupContext& context, GroupMember& member, const std::optional<Partitions>& owned);
    void setAssignment(GroupMember& member, Partitions assigned, Reconciliation progress);
    void watchRevocation(GroupContext& context, GroupMember& member);
    bool isReconciled(const GroupMember& member) const;
    GroupState presentState() const;

    /// Writes what has changed, and announces the state that it has led to.
    void publish(GroupContext& context);
    void answer(GroupContext& context, const ReplyTo& replyTo, ConsumerGroupHeartbeatResponse response);

    Generation targetEpoch_;
    Generation announcedEpoch_;
    /// Of the subscribed topics that exist, and the version of the image that they were read from.
    PartitionCounts partitionCounts_;
    std::int64_t imageVersion_ = 0;
    /// What members have been assigned, or are still revoking.
    std::set<TopicPartition> held_;
    ConsumerGroupRecords records_;
    /// An answer goes out only when all that it rests on would survive this coordinator.
    std::map<WriteId, HeldAnswers> writes_;
};

} // namespace lab
