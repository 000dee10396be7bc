#pragma once

#include "broker/kafka/coordinator/group/classic/classic_members.h"
#include "broker/kafka/coordinator/group/common/group.h"
#include "broker/kafka/coordinator/group/common/group_migration.h"

#include <map>
#include <optional>

namespace lab {

/// The coordinator's side of the classic rebalance protocol, for one group. Kafka: ClassicGroup.
///
///     Empty ──join──▶ PreparingRebalance ──all joined──▶ CompletingRebalance ──leader's assignment──▶ Stable
///       ▲                 │         ▲                             │                               │
///       └──nobody joined──┘         └────── a member comes, goes or changes ──────────────────────┘
///
/// classic_group.cpp answers the members' requests, classic_group_rebalance.cpp moves between the states,
/// classic_group_storage.cpp writes the group to __consumer_offsets and reads it back,
/// classic_group_migration.cpp converts it from and to KIP-848, and classic_group_description.cpp tells tools
/// and observers about it.
class ClassicGroup final : public Group {
public:
    explicit ClassicGroup(GroupId id) : Group(std::move(id)) {}

    void join(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    void sync(GroupContext& context, const ReplyTo& replyTo, const SyncGroupRequest& request);
    void heartbeat(GroupContext& context, const ReplyTo& replyTo, const HeartbeatRequest& request);
    void leave(GroupContext& context, const ReplyTo& replyTo, const LeaveGroupRequest& request);
    /// Whether a KIP-848 group could take over the members as they are.
    bool canBeUpgraded() const;
    /// Ends this group, in favour of a KIP-848 group.
    GroupMigration handOver(GroupContext& context);
    /// Starts with the members of a KIP-848 group.
    void takeOver(GroupContext& context, GroupMigration migration);
    /// A commit that is admitted also counts as a heartbeat.
    ErrorCode admitCommit(GroupContext& context, const MemberIdentity& identity) override;
    ErrorCode admitTransactionalCommit(GroupContext& /*context*/, const MemberIdentity& identity) override {
        return checkGeneration(identity);
    }
    std::optional<Instant> retentionStart() const override { return stateSince_; }
    void onDeadline(GroupContext& context) override;

    static bool stores(OffsetsRecordKind kind);
    void onWriteFinished(GroupContext& context, WriteId write, ErrorCode error) override;
    void load(GroupContext& context, const std::vector<StoredRecord>& records) override;
    void unload(GroupContext& context) override;
    void eraseRecords(GroupContext& context) override;

    GroupType type() const override { return GroupType::Classic; }
    std::size_t memberCount() const override { return members_.size(); }
    const GroupMember* findMember(const MemberId& id) const override { return members_.find(id); }
    std::vector<MemberStatus> members() const override;
    std::set<TopicId> subscribedTopics() const override;
    const Assignor* assignor() const override;
    GroupListing listing() const override;
    DescribeGroupResponse describe(const Context& context) const override;
    Phase phase() const override { return {phaseEnds_, initialDelay_.has_value()}; }

private:
    /// The first rebalance of an empty group waits for more members, so that they do not cause one rebalance
    /// each (group.initial.rebalance.delay.ms, KIP-134).
    struct InitialDelay {
        Instant latestEnd;
        bool memberArrived = false;
    };

    /// A static member has rejoined a stable group, and its new member id is being written to
    /// __consumer_offsets.
    struct Replacement {
        ClassicMember predecessor;
        MemberId successor;
    };

    ErrorCode checkJoin(const GroupContext& context, const JoinGroupRequest& request);

    ErrorCode checkGeneration(const MemberIdentity& identity);
    void joinWithoutId(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    void addMember(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request,
                   MemberId id);
    void replaceStaticMember(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request,
                             MemberId id);
    /// Replaces the member `id` with `successor`. If the member was the group's leader, the successor becomes
    /// the leader.
    ClassicMember& replaceMember(const MemberId& id, ClassicMember successor);
    void onReplacementStored(GroupContext& context, Replacement replacement, ErrorCode error);
    void rejoin(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    JoinGroupResponse joinResultFor(const ClassicMember& member) const;

    void prepareRebalance(GroupContext& context, RebalanceCause cause);
    void completeJoinIfAllJoined(GroupContext& context);
    void onPhaseOver(GroupContext& context);
    void completeJoin(GroupContext& context);
    bool electLeader();
    void startGeneration(GroupContext& context);
    void storeAssignment(GroupContext& context, const SyncGroupRequest& request);
    void answerHeldSyncs(GroupContext& context, ErrorCode error);
    void refuseHeldRequests(GroupContext& context, ClassicMember& member, ErrorCode error);
    void removeMember(GroupContext& context, const MemberId& id, RemovalReason reason);
    template <typename Predicate>
    void removeMembersIf(GroupContext& context, RemovalReason reason, Predicate shouldRemove);

    /// `earlier` are records that go before the group's own, in the same batch.
    WriteId storeMetadata(GroupContext& context, std::vector<Payload> earlier = {}) const;

    void endPhaseAt(GroupContext& context, Instant deadline);

    ClassicMembers members_;
    MemberId leader_;
    /// Empty for a group that has only ever had offsets.
    std::string protocolType_;

    /// The member ids that were handed out with MEMBER_ID_REQUIRED and have not joined yet, with the time at
    /// which each expires (KIP-394).
    std::map<MemberId, Instant> pendingMembers_;

    std::optional<InitialDelay> initialDelay_;
    /// When the group stops waiting for JoinGroups, or for SyncGroups.
    Instant phaseEnds_ = kNever;
    /// The unfinished write of the leader's assignment. SyncGroups are answered only once it is replicated,
    /// so that the assignment survives a change of coordinator.
    std::optional<WriteId> assignmentWrite_;
    std::map<WriteId, Replacement> replacements_;
};

} // namespace lab
