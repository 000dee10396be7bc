#pragma once

#include "broker/kafka/coordinator/group/common/group.h"
#include "broker/kafka/coordinator/group/common/group_members.h"
#include "broker/kafka/coordinator/group/common/group_migration.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group_records.h"

namespace lab {

/// The coordinator's side of KIP-848's rebalance protocol, for one group. Kafka: ConsumerGroup, with
/// CurrentAssignmentBuilder and TargetAssignmentBuilder.
///
/// 1. Each change of members, subscriptions or topics raises the group epoch.
/// 2. The next heartbeat has the assignor make a target assignment for that epoch.
/// 3. Each member's own heartbeats take it there: it gives up what it must, says so, and then gets whatever
///    part of its target nobody else still holds.
///
/// consumer_group.cpp takes these steps, consumer_group_storage.cpp writes the group to __consumer_offsets
/// and reads it back, consumer_group_classic_members.cpp serves members of the classic protocol,
/// consumer_group_migration.cpp converts the group from and to that protocol, and
/// consumer_group_description.cpp tells tools and observers about it.
class ConsumerGroup final : public Group {
public:
    explicit ConsumerGroup(const GroupId& id) : Group(id), records_(id) {}

    void heartbeat(GroupContext& context, const ReplyTo& replyTo,
                   const ConsumerGroupHeartbeatRequest& request);
    // These four serve the members that still speak the classic protocol.
    void join(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    void sync(GroupContext& context, const ReplyTo& replyTo, const SyncGroupRequest& request);
    void heartbeat(GroupContext& context, const ReplyTo& replyTo, const HeartbeatRequest& request);
    void leave(GroupContext& context, const ReplyTo& replyTo, const LeaveGroupRequest& request);
    /// Whether only classic members are left, and the brokers' policy lets the group turn classic.
    bool isDueForDowngrade(const GroupContext& context) const;
    /// Ends this group, in favour of a classic group.
    GroupMigration handOver();
    /// Starts with the members of a classic group. The records are written with the next change.
    void takeOver(GroupContext& context, GroupMigration migration);

    /// Unlike in a classic group, a commit does not renew the member's session.
    ErrorCode admitCommit(GroupContext& context, const MemberIdentity& identity) override;
    /// This type of group does not store when it became empty.
    std::optional<Instant> retentionStart() const override { return std::nullopt; }
    void onDeadline(GroupContext& context) override;

    static bool stores(OffsetsRecordKind kind);
    void load(GroupContext& context, const std::vector<StoredRecord>& records) override;
    void eraseRecords(GroupContext& context) override;

    GroupType type() const override { return GroupType::Consumer; }
    std::size_t memberCount() const override { return members_.size(); }
    const GroupMember* findMember(const MemberId& id) const override { return members_.find(id); }
    std::vector<MemberStatus> members() const override;
    std::set<TopicId> subscribedTopics() const override;
    const Assignor* assignor() const override;
    GroupListing listing() const override;
    DescribeGroupResponse describe(const Context& context) const override;

private:
    using Profile = ConsumerGroupHeartbeatRequest::Profile;

    ErrorCode check(const GroupContext& context, const ConsumerGroupHeartbeatRequest& request);
    ErrorCode checkJoin(const GroupContext& context, const ConsumerGroupHeartbeatRequest& request);
    ErrorCode checkJoin(const GroupContext& context, const JoinGroupRequest& request);
    ErrorCode checkGeneration(const MemberIdentity& identity);
    /// Whether a classic member has to send JoinGroup, to give up or to get partitions.
    bool mustRejoin(const ConsumerGroupMember& member) const;
    void awaitRejoin(GroupContext& context, ConsumerGroupMember& member);
    bool hasRoomFor(const GroupContext& context, const MemberId& id) const;

    bool mayChangeGroup(const GroupContext& context, const ConsumerGroupHeartbeatRequest& request) const;
    ConsumerGroupMember& admit(GroupContext& context, const ReplyTo& replyTo, const MemberIdentity& identity);
    ConsumerGroupHeartbeatResponse advance(GroupContext& context, ConsumerGroupMember& member,
                                           const ConsumerGroupHeartbeatRequest& request);
    void leave(GroupContext& context, const ConsumerGroupHeartbeatRequest& request);
    void removeMember(GroupContext& context, const MemberId& id, RemovalReason reason);

    /// Takes in what the member has said of itself, and makes a new target assignment if one is due.
    void updateTarget(GroupContext& context, ConsumerGroupMember& member,
                      const std::optional<Profile>& profile);
    bool updateProfile(GroupContext& context, ConsumerGroupMember& member, const Profile& profile);
    PartitionCounts partitionCountsIn(const MetadataImage& image) const;
    bool updatePartitionCounts(const GroupContext& context);
    void raiseEpoch(RebalanceCause cause);
    /// The assignor that most members prefer, or the default if no member has a preference.
    const Assignor* preferredAssignor() const;
    void makeTarget(GroupContext& context);
    void reconcile(GroupContext& context, ConsumerGroupMember& member,
                   const std::optional<Partitions>& owned);
    void setAssignment(ConsumerGroupMember& member, Partitions assigned, Reconciliation progress);
    void watchRevocation(GroupContext& context, ConsumerGroupMember& member);
    bool isReconciled(const ConsumerGroupMember& member) const;
    GroupState presentState() const;

    /// Writes the pending records to __consumer_offsets, and announces the group's state if that or the group
    /// epoch has changed.
    void publish(GroupContext& context);

    GroupMembers<ConsumerGroupMember> members_;
    Generation targetEpoch_;
    Generation announcedEpoch_;
    /// The partition counts of the subscribed topics that exist, and the version of the image that they were
    /// read from.
    PartitionCounts partitionCounts_;
    std::int64_t imageVersion_ = 0;
    /// The partitions that some member is assigned or is still revoking. No other member may be given them
    /// yet.
    std::set<TopicPartition> held_;
    ConsumerGroupRecords records_;
};

} // namespace lab
