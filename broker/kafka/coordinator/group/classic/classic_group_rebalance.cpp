#include "broker/kafka/coordinator/group/classic/classic_group.h"

#include <algorithm>
#include <utility>

namespace lab {

template <typename Predicate>
void ClassicGroup::removeMembersIf(GroupContext& context, RemovalReason reason, Predicate shouldRemove) {
    for (const MemberId& id : members_.idsWhere(shouldRemove)) {
        removeMember(context, id, reason);
    }
}

void ClassicGroup::onDeadline(GroupContext& context) {
    const Instant now = context.now();
    if (!alarm_.rings(now)) {
        return;
    }
    std::erase_if(pendingMembers_, [now](const auto& pending) { return pending.second <= now; });
    removeMembersIf(context, RemovalReason::SessionTimeout, [now](const ClassicMember& member) {
        return member.isSessionRunning() && member.sessionEnds <= now;
    });
    completeJoinIfAllJoined(context);
    if (phaseEnds_ <= now) {
        onPhaseOver(context);
    }

    Instant next = phaseEnds_;
    for (const auto& [id, lapses] : pendingMembers_) {
        next = std::min(next, lapses);
    }
    for (const auto& [id, member] : members_) {
        next = std::min(next, member.isSessionRunning() ? member.sessionEnds : kNever);
    }
    scheduleDeadline(context, next);
}

void ClassicGroup::prepareRebalance(GroupContext& context, RebalanceCause cause) {
    if (state_ == GroupState::PreparingRebalance) {
        return;
    }
    if (state_ == GroupState::CompletingRebalance) {
        assignmentWrite_.reset();
        for (auto& [id, member] : members_) {
            member.assignment.clear();
            member.verbatimAssignment.reset();
        }
        answerHeldSyncs(context, ErrorCode::RebalanceInProgress);
    }
    const Instant timeout = context.now() + members_.longestRebalanceTimeout();
    if (state_ == GroupState::Empty) {
        initialDelay_ = InitialDelay{.latestEnd = timeout};
        endPhaseAt(context, context.now() + context.config().initialRebalanceDelay);
    } else {
        endPhaseAt(context, timeout);
    }
    cause_ = cause;
    enter(context, GroupState::PreparingRebalance);
}

void ClassicGroup::completeJoinIfAllJoined(GroupContext& context) {
    const bool allJoined = members_.joinedCount() == members_.size() && pendingMembers_.empty();
    if (state_ == GroupState::PreparingRebalance && !initialDelay_ && allJoined) {
        completeJoin(context);
    }
}

void ClassicGroup::onPhaseOver(GroupContext& context) {
    phaseEnds_ = kNever;
    if (state_ != GroupState::PreparingRebalance) {
        removeMembersIf(context, RemovalReason::RebalanceTimeout,
                        [](const ClassicMember& member) { return member.owesSync; });
        completeJoinIfAllJoined(context);
    } else if (initialDelay_ && initialDelay_->memberArrived && context.now() < initialDelay_->latestEnd) {
        initialDelay_->memberArrived = false;
        const Instant extended = context.now() + context.config().initialRebalanceDelay;
        endPhaseAt(context, std::min(extended, initialDelay_->latestEnd));
    } else {
        completeJoin(context);
    }
}

void ClassicGroup::completeJoin(GroupContext& context) {
    initialDelay_.reset();
    // A static member keeps its place until its session ends, even if it misses a rebalance.
    removeMembersIf(context, RemovalReason::RebalanceTimeout,
                    [](const ClassicMember& member) { return !member.heldJoin && !member.instanceId; });
    if (members_.empty()) {
        ++generation_.value;
        protocol_.clear();
        phaseEnds_ = kNever;
        enter(context, GroupState::Empty);
        storeMetadata(context);
        return;
    }
    if (electLeader()) {
        startGeneration(context);
    }
    endPhaseAt(context, context.now() + members_.longestRebalanceTimeout());
}

/// Keeps the leader if it has rejoined, and otherwise picks a member that has. Returns false if no member has
/// rejoined.
bool ClassicGroup::electLeader() {
    if (members_.find(leader_)->heldJoin) {
        return true;
    }
    for (const auto& [id, member] : members_) {
        if (member.heldJoin) {
            leader_ = id;
            return true;
        }
    }
    return false;
}

void ClassicGroup::startGeneration(GroupContext& context) {
    ++generation_.value;
    protocol_ = members_.vote(*members_.find(leader_));
    enter(context, GroupState::CompletingRebalance);
    for (auto& [id, member] : members_) {
        if (const std::optional<ReplyTo> join = members_.releaseJoin(member)) {
            context.reply(*join, joinResultFor(member));
        }
        member.isNew = false;
        member.owesSync = true;
        renewSession(context, member);
    }
}

void ClassicGroup::storeAssignment(GroupContext& context, const SyncGroupRequest& request) {
    for (auto& [id, member] : members_) {
        const auto share = request.assignments.find(id);
        member.assignment = share == request.assignments.end() ? Partitions{} : share->second;
        const auto verbatim = request.verbatim.find(id);
        member.verbatimAssignment = verbatim == request.verbatim.end() ? NullableBytes() : verbatim->second;
    }
    assignmentWrite_ = storeMetadata(context);
}

void ClassicGroup::answerHeldSyncs(GroupContext& context, ErrorCode error) {
    for (auto& [id, member] : members_) {
        if (const std::optional<ReplyTo> sync = std::exchange(member.heldSync, std::nullopt)) {
            context.reply(*sync, SyncGroupResponse{error, member.assignment, member.verbatimAssignment});
            renewSession(context, member);
        }
    }
}

void ClassicGroup::refuseHeldRequests(GroupContext& context, ClassicMember& member, ErrorCode error) {
    if (const std::optional<ReplyTo> join = members_.releaseJoin(member)) {
        context.reply(*join, JoinGroupResponse{.error = error});
    }
    if (const std::optional<ReplyTo> sync = std::exchange(member.heldSync, std::nullopt)) {
        context.reply(*sync, SyncGroupResponse{.error = error});
    }
}

void ClassicGroup::removeMember(GroupContext& context, const MemberId& id, RemovalReason reason) {
    refuseHeldRequests(context, *members_.find(id), ErrorCode::UnknownMemberId);
    const NodeId node = members_.remove(id).node;
    if (id == leader_) {
        leader_ = members_.empty() ? MemberId{} : members_.begin()->first;
    }
    context.announce(event::MemberRemoved{id_, node, reason});
    prepareRebalance(context, {RebalanceCause::Kind::MemberRemoved, node, reason});
}

void ClassicGroup::endPhaseAt(GroupContext& context, Instant deadline) {
    phaseEnds_ = deadline;
    scheduleDeadline(context, deadline);
}

} // namespace lab
