#pragma once

#include "broker/kafka/coordinator/group/common/group.h"
#include "broker/kafka/coordinator/group/common/group_members.h"
#include "broker/kafka/coordinator/group/share/share_group_records.h"

#include <set>

namespace lab {

/// The coordinator's side of a share group, which is only its membership. Kafka: ShareGroup (KIP-932).
///
/// As under KIP-848, each change raises the group epoch, and the next heartbeat makes a target assignment.
/// But no member owns a partition, so none has to revoke one: each gets its target at its next heartbeat.
/// Which member gets a record is up to the partition's leader; see SharePartition.
///
/// share_group.cpp serves the heartbeats, and share_group_storage.cpp writes the group to __consumer_offsets,
/// reads it back, and tells tools and observers about it.
class ShareGroup final : public Group {
public:
    explicit ShareGroup(const GroupId& id) : Group(id), records_(id) {}

    void heartbeat(GroupContext& context, const ReplyTo& replyTo, const ShareGroupHeartbeatRequest& request);
    /// The subscribed partitions for which the share coordinator must now be asked to create a state. None is
    /// assigned before it has one.
    Partitions startInitializing(const MetadataImage& image);
    void onInitialized(GroupContext& context, TopicPartition partition, ErrorCode error);
    void onTopicDeleted(GroupContext& context, TopicId topic);
    /// An administrator is giving the group start offsets in these topics.
    void onOffsetsReset(GroupContext& context, const PartitionCounts& topics);
    /// For each topic, how many of its partitions have a state.
    const PartitionCounts& initialized() const { return initialized_; }

    /// A share group has no commits.
    ErrorCode admitCommit(GroupContext& /*context*/, const MemberIdentity& /*identity*/) override {
        return ErrorCode::GroupIdNotFound;
    }
    std::optional<Instant> retentionStart() const override { return std::nullopt; }
    void onDeadline(GroupContext& context) override;

    static bool stores(OffsetsRecordKind kind) { return kind >= OffsetsRecordKind::ShareMemberMetadata; }
    void load(GroupContext& context, const std::vector<StoredRecord>& records) override;
    void eraseRecords(GroupContext& context) override;

    GroupType type() const override { return GroupType::Share; }
    std::size_t memberCount() const override { return members_.size(); }
    const GroupMember* findMember(const MemberId& id) const override { return members_.find(id); }
    std::vector<MemberStatus> members() const override;
    std::set<TopicId> subscribedTopics() const override;
    const Assignor* assignor() const override { return nullptr; }
    GroupListing listing() const override { return {id_, type(), state_, "share"}; }
    DescribeGroupResponse describe(const Context& context) const override;

private:
    struct Initialization {
        PartitionCounts counts;
        std::set<TopicPartition> awaited;
    };

    ErrorCode check(const GroupContext& context, const ShareGroupHeartbeatRequest& request) const;
    bool mayChangeGroup(const GroupContext& context, const ShareGroupHeartbeatRequest& request) const;
    ShareGroupMember& admit(GroupContext& context, const ReplyTo& replyTo,
                            const ShareGroupHeartbeatRequest& request);
    ShareGroupHeartbeatResponse advance(GroupContext& context, ShareGroupMember& member,
                                        const ShareGroupHeartbeatRequest& request);
    void removeMember(GroupContext& context, const MemberId& id, RemovalReason reason);
    void raiseEpoch(RebalanceCause cause);
    /// For each subscribed topic, how many of its partitions exist and have a state.
    PartitionCounts assignableIn(const MetadataImage& image) const;
    void makeTarget(const GroupContext& context);
    /// Writes the pending records to __consumer_offsets, and announces the group's epoch if it has changed.
    void publish(GroupContext& context);

    GroupMembers<ShareGroupMember> members_;
    Generation targetEpoch_;
    Generation announcedEpoch_;
    /// What assignableIn() gave when the target was made.
    PartitionCounts targeted_;
    PartitionCounts initialized_;
    std::optional<Initialization> initialization_;
    ShareGroupRecords records_;
};

} // namespace lab
