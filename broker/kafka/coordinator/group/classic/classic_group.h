#pragma once

#include "broker/kafka/coordinator/group/common/group.h"
#include "broker/kafka/coordinator/group/common/offsets_records.h"

#include <map>
#include <optional>

namespace lab {

/// The coordinator's side of the classic rebalance protocol, for one group.
///
///     Empty ──join──▶ PreparingRebalance ──all joined──▶ CompletingRebalance ──leader's assignment──▶ Stable
///       ▲                 │         ▲                             │                               │
///       └──nobody joined──┘         └────── a member comes, goes or changes ──────────────────────┘
///
/// classic_group.cpp answers the members' requests, classic_group_rebalance.cpp moves between the states, and
/// classic_group_storage.cpp writes the group to __consumer_offsets and reads it back.
class ClassicGroup : public Group {
public:
    explicit ClassicGroup(GroupId id) : Group(std::move(id)) {}

    void join(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    void sync(GroupContext& context, const ReplyTo& replyTo, const SyncGroupRequest& request);
    ErrorCode heartbeat(GroupContext& context, const MemberIdentity& identity);
    ErrorCode leave(GroupContext& context, const LeaveGroupRequest& request);
    /// Whether the member may commit. A commit that may also counts as a heartbeat.
    ErrorCode admitCommit(GroupContext& context, const MemberIdentity& identity);
    void onDeadline(GroupContext& context);
    /// For an empty group without commits.
    void dissolve(GroupContext& context);
    /// Takes an empty group out of __consumer_offsets, but for its commits.
    void eraseRecords(GroupContext& context) const;
    void onWriteFinished(GroupContext& context, WriteId write, ErrorCode error);

    /// Goes on from where another coordinator last stored the group. Every session starts afresh.
    void restore(GroupContext& context, const GroupMetadataValue& stored);
    /// Sends the members that are waiting for an answer off to find the new coordinator.
    void resign(GroupContext& context);

    const MemberId& leader() const { return leader_; }
    /// Empty for a group that has only ever had offsets.
    const std::string& protocolType() const { return protocolType_; }
    bool isInInitialDelay() const { return initialDelay_.has_value(); }
    Instant phaseEnds() const { return phaseEnds_; }

private:
    /// An empty group waits for further members, so that they need not cause a rebalance each.
    struct InitialDelay {
        Instant latestEnd;
        bool memberArrived = false;
    };

    /// A static member has come back to a stable group, and its new id is being stored.
    struct Replacement {
        GroupMember predecessor;
        MemberId successor;
    };

    ErrorCode checkJoin(const GroupContext& context, const JoinGroupRequest& request);

    ErrorCode checkGeneration(const MemberIdentity& identity);
    void joinWithoutId(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    void addMember(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request,
                   MemberId id);
    void replaceStaticMember(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request,
                             MemberId id);
    /// Puts `successor` in the place of a member, as the group's leader too.
    GroupMember& replaceMember(const MemberId& id, GroupMember successor);
    void onReplacementStored(GroupContext& context, Replacement replacement, ErrorCode error);
    void rejoin(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    JoinGroupResponse joinResultFor(const GroupMember& member) const;

    void prepareRebalance(GroupContext& context, RebalanceCause cause);
    void completeJoinIfAllJoined(GroupContext& context);
    void onPhaseOver(GroupContext& context);
    void completeJoin(GroupContext& context);
    bool electLeader();
    void startGeneration(GroupContext& context);
    void storeAssignment(GroupContext& context, const SyncGroupRequest& request);
    void answerHeldSyncs(GroupContext& context, ErrorCode error);
    void refuseHeldRequests(GroupContext& context, GroupMember& member, ErrorCode error);
    void removeMember(GroupContext& context, const MemberId& id, RemovalReason reason);
    template <typename Predicate>
    void removeMembersIf(GroupContext& context, RemovalReason reason, Predicate shouldRemove);

    WriteId storeMetadata(GroupContext& context) const;

    void endPhaseAt(GroupContext& context, Instant deadline);

    MemberId leader_;
    std::string protocolType_;

    /// Ids that were handed out and have not joined yet, with the time when each lapses.
    std::map<MemberId, Instant> pendingMembers_;

    std::optional<InitialDelay> initialDelay_;
    /// When the group stops waiting for JoinGroups, or for SyncGroups.
    Instant phaseEnds_ = kNever;
    /// The members get their shares only when the assignment would survive this coordinator.
    std::optional<WriteId> assignmentWrite_;
    std::map<WriteId, Replacement> replacements_;
};

} // namespace lab
