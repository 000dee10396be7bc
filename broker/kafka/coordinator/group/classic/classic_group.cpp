#include "broker/kafka/coordinator/group/classic/classic_group.h"

namespace lab {

namespace {

/// How long a new member may wait for the answer to its first JoinGroup, whatever its session timeout.
constexpr Duration kNewMemberJoinTimeout = std::chrono::minutes(5);

} // namespace

void ClassicGroup::join(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request) {
    const MemberId& id = request.identity.member;
    if (const ErrorCode error = checkJoin(context, request); error != ErrorCode::None) {
        context.reply(replyTo, JoinGroupResponse{.error = error});
    } else if (id.value.empty()) {
        joinWithoutId(context, replyTo, request);
    } else if (pendingMembers_.erase(id) > 0) {
        addMember(context, replyTo, request, id);
    } else {
        rejoin(context, replyTo, request);
    }
    completeJoinIfAllJoined(context);
}

void ClassicGroup::sync(GroupContext& context, const ReplyTo& replyTo, const SyncGroupRequest& request) {
    ErrorCode error = checkGeneration(request.identity);
    if (error == ErrorCode::None && state_ == GroupState::PreparingRebalance) {
        error = ErrorCode::RebalanceInProgress;
    }
    if (error != ErrorCode::None) {
        context.reply(replyTo, SyncGroupResponse{.error = error});
        return;
    }
    ClassicMember& member = *members_.find(request.identity.member);
    member.owesSync = false;
    if (state_ == GroupState::Stable) {
        context.reply(replyTo, SyncGroupResponse{.assignment = member.assignment,
                                                 .verbatim = member.verbatimAssignment});
        renewSession(context, member);
        return;
    }
    member.heldSync = replyTo;
    if (member.id == leader_) {
        storeAssignment(context, request);
    }
}

void ClassicGroup::heartbeat(GroupContext& context, const ReplyTo& replyTo, const HeartbeatRequest& request) {
    if (const ErrorCode error = checkGeneration(request.identity); error != ErrorCode::None) {
        context.reply(replyTo, HeartbeatResponse{error});
        return;
    }
    renewSession(context, *members_.find(request.identity.member));
    // This answer is the only way in which a member hears of a rebalance.
    const bool isRebalancing = state_ == GroupState::PreparingRebalance;
    context.reply(replyTo,
                  HeartbeatResponse{isRebalancing ? ErrorCode::RebalanceInProgress : ErrorCode::None});
}

void ClassicGroup::leave(GroupContext& context, const ReplyTo& replyTo, const LeaveGroupRequest& request) {
    const MemberIdentity identity = members_.completed(request.identity);
    if (pendingMembers_.erase(identity.member) == 0) {
        if (const ErrorCode error = members_.check(identity); error != ErrorCode::None) {
            context.reply(replyTo, LeaveGroupResponse{error});
            return;
        }
        removeMember(context, identity.member, removalFor(request.reason));
    }
    completeJoinIfAllJoined(context);
    context.reply(replyTo, LeaveGroupResponse{});
}

ErrorCode ClassicGroup::admitCommit(GroupContext& context, const MemberIdentity& identity) {
    if (const ErrorCode error = checkGeneration(identity); error != ErrorCode::None) {
        return error;
    }
    if (state_ == GroupState::CompletingRebalance) {
        return ErrorCode::RebalanceInProgress;
    }
    renewSession(context, *members_.find(identity.member));
    return ErrorCode::None;
}

ErrorCode ClassicGroup::checkJoin(const GroupContext& context, const JoinGroupRequest& request) {
    const CoordinatorConfig& config = context.config();
    if (!config.allowsSessionTimeout(request.sessionTimeout)) {
        return ErrorCode::InvalidSessionTimeout;
    }
    // During a rebalance, the group.max.size places go to those who join first, whether they were members
    // before or not.
    const ClassicMember* member = members_.find(request.identity.member);
    const bool rebalancing = state_ == GroupState::PreparingRebalance;
    const bool hasPlace = member != nullptr && (!rebalancing || member->heldJoin);
    if (!hasPlace && (rebalancing ? members_.joinedCount() : members_.size()) >= config.maxGroupSize) {
        return ErrorCode::GroupMaxSizeReached;
    }
    const bool fitsIn = !request.protocols.empty() && members_.shareOneOf(request.protocols) &&
                        (members_.empty() || request.protocolType == protocolType_);
    return fitsIn ? ErrorCode::None : ErrorCode::InconsistentGroupProtocol;
}

ErrorCode ClassicGroup::checkGeneration(const MemberIdentity& identity) {
    if (const ErrorCode error = members_.check(identity); error != ErrorCode::None) {
        return error;
    }
    return identity.generation == generation_ ? ErrorCode::None : ErrorCode::IllegalGeneration;
}

void ClassicGroup::joinWithoutId(GroupContext& context, const ReplyTo& replyTo,
                                 const JoinGroupRequest& request) {
    const std::optional<std::string>& instanceId = request.identity.instanceId;
    const MemberId id{instanceId.value_or(request.clientId) + "-" + context.random().uuid()};
    if (members_.findStatic(instanceId) != nullptr) {
        replaceStaticMember(context, replyTo, request, id);
    } else if (instanceId || !request.knowsMemberIdRequired) {
        addMember(context, replyTo, request, id);
    } else {
        // The client must join again with this id (KIP-394). If it were added at once, every JoinGroup that
        // timed out and was retried would leave behind a member that no client uses.
        const Instant lapses = context.now() + request.sessionTimeout;
        pendingMembers_[id] = lapses;
        scheduleDeadline(context, lapses);
        context.reply(replyTo, JoinGroupResponse{.error = ErrorCode::MemberIdRequired, .member = id});
    }
}

void ClassicGroup::addMember(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request,
                             MemberId id) {
    ClassicMember& member = members_.add({GroupMember{
        .id = std::move(id),
        .node = replyTo.node,
        .instanceId = request.identity.instanceId,
        .clientId = request.clientId,
        .sessionEnds = context.now() + kNewMemberJoinTimeout,
    }});
    members_.update(member, request);
    members_.holdJoin(member, replyTo);
    protocolType_ = request.protocolType;
    scheduleDeadline(context, member.sessionEnds);
    if (leader_.value.empty()) {
        leader_ = member.id;
    }
    if (initialDelay_ && generation_ == Generation{0}) {
        initialDelay_->memberArrived = true;
    }
    context.announce(event::MemberJoined{id_, member.node});
    prepareRebalance(context, {.kind = RebalanceCause::Kind::MemberJoined, .member = member.node});
}

void ClassicGroup::replaceStaticMember(GroupContext& context, const ReplyTo& replyTo,
                                       const JoinGroupRequest& request, MemberId id) {
    ClassicMember& predecessor = *members_.findStatic(request.identity.instanceId);
    refuseHeldRequests(context, predecessor, ErrorCode::FencedInstanceId);
    Replacement replacement{predecessor, std::move(id)};
    ClassicMember successor = predecessor;
    successor.id = replacement.successor;
    successor.node = replyTo.node;
    ClassicMember& member = replaceMember(replacement.predecessor.id, std::move(successor));
    members_.update(member, request);
    members_.holdJoin(member, replyTo);
    renewSession(context, member);

    if (state_ == GroupState::Stable && members_.vote(*members_.find(leader_)) == protocol_) {
        // A new coordinator that knew only the old member id would fence the member, so the answer waits
        // until the new id is stored.
        replacements_.emplace(storeMetadata(context), std::move(replacement));
    } else {
        prepareRebalance(context, {.kind = RebalanceCause::Kind::MemberRejoined, .member = member.node});
    }
}

ClassicMember& ClassicGroup::replaceMember(const MemberId& id, ClassicMember successor) {
    if (id == leader_) {
        leader_ = successor.id;
    }
    members_.remove(id);
    return members_.add(std::move(successor));
}

void ClassicGroup::onReplacementStored(GroupContext& context, Replacement replacement, ErrorCode error) {
    ClassicMember* member = members_.find(replacement.successor);
    // If a rebalance has begun meanwhile, that rebalance will answer the member's JoinGroup.
    if (member == nullptr || !member->heldJoin || state_ != GroupState::Stable) {
        return;
    }
    const ReplyTo join = *members_.releaseJoin(*member);
    if (error == ErrorCode::None) {
        JoinGroupResponse result = joinResultFor(*member);
        result.skipAssignment = true;
        context.reply(join, std::move(result));
        renewSession(context, *member);
        return;
    }
    context.reply(
        join, JoinGroupResponse{.error = error == ErrorCode::RequestTimedOut
                                             ? ErrorCode::RebalanceInProgress
                                             : coordinatorErrorFor(error, ErrorCode::UnknownServerError)});
    renewSession(context, replaceMember(replacement.successor, std::move(replacement.predecessor)));
}

void ClassicGroup::rejoin(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request) {
    if (const ErrorCode error = members_.check(request.identity); error != ErrorCode::None) {
        context.reply(replyTo, JoinGroupResponse{.error = error});
        return;
    }
    ClassicMember& member = *members_.find(request.identity.member);
    // Only the leader watches the topics' partition counts, so its JoinGroup starts a rebalance of a stable
    // group even if its subscription has not changed.
    const bool leaderAsks = state_ == GroupState::Stable && member.id == leader_;
    if (state_ != GroupState::PreparingRebalance && !leaderAsks && member.protocols == request.protocols) {
        context.reply(replyTo, joinResultFor(member));
        return;
    }
    members_.update(member, request);
    members_.holdJoin(member, replyTo);
    prepareRebalance(context, {.kind = RebalanceCause::Kind::MemberRejoined, .member = member.node});
}

JoinGroupResponse ClassicGroup::joinResultFor(const ClassicMember& member) const {
    JoinGroupResponse result{
        .generation = generation_, .member = member.id, .leader = leader_, .protocol = protocol_};
    if (member.id == leader_) {
        for (const auto& [id, other] : members_) {
            result.members.push_back({id, other.instanceId, *other.subscriptionFor(protocol_)});
        }
    }
    return result;
}

} // namespace lab
