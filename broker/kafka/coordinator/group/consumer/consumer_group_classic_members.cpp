#include "broker/core/contains.h"
#include "broker/core/sorted_partitions.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group.h"
#include "broker/kafka/protocol/member_id.h"

// A classic member takes the same steps towards its target as any other. A JoinGroup stands for the heartbeat
// that says what it owns, and SyncGroup fetches the answer. Nobody is the leader, and nobody waits for the
// others to join. Kafka: classicGroupJoinToConsumerGroup() and its siblings in GroupMetadataManager.

namespace lab {

void ConsumerGroup::join(GroupContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request) {
    if (const ErrorCode error = checkJoin(context, request); error != ErrorCode::None) {
        context.reply(replyTo, JoinGroupResponse{.error = error});
        return;
    }
    MemberIdentity identity = request.identity;
    if (identity.member.value.empty()) {
        identity.member = newMemberId(context.random());
        if (!identity.instanceId && request.knowsMemberIdRequired) {
            context.reply(replyTo,
                          JoinGroupResponse{.error = ErrorCode::MemberIdRequired, .member = identity.member});
            return;
        }
    }
    ConsumerGroupMember* known = members_.find(identity.member);
    ConsumerGroupMember& member = known != nullptr ? *known : admit(context, replyTo, identity);
    const Subscription& subscription = request.protocols.front().subscription;
    member.sessionTimeout = request.sessionTimeout;
    member.classicProtocols = request.protocols;
    updateTarget(context, member, Profile{request.clientId, request.rebalanceTimeout, subscription.topics});
    records_.addMemberMetadata(member, context.names());
    if (!isReconciled(member)) {
        reconcile(context, member, inOrder(subscription.owned));
    }
    renewSession(context, member);
    member.rebalanceEnds = context.now() + member.rebalanceTimeout;
    scheduleDeadline(context, member.rebalanceEnds);
    publish(context);
    answerWhenReplicated(context, replyTo,
                         JoinGroupResponse{.generation = member.reconciliation.epoch,
                                           .member = member.id,
                                           .protocol = request.protocols.front().name});
}

void ConsumerGroup::sync(GroupContext& context, const ReplyTo& replyTo, const SyncGroupRequest& request) {
    if (const ErrorCode error = checkGeneration(request.identity); error != ErrorCode::None) {
        context.reply(replyTo, SyncGroupResponse{.error = error});
        return;
    }
    ConsumerGroupMember& member = *members_.find(request.identity.member);
    member.joiningProcess.reset();
    // A member that must revoke stays behind the group's epoch until it has, and learns what from this
    // answer.
    if (member.reconciliation.epoch < generation_ &&
        member.reconciliation.state != Reconciliation::State::UnrevokedPartitions) {
        awaitRejoin(context, member);
        context.reply(replyTo, SyncGroupResponse{.error = ErrorCode::RebalanceInProgress});
        return;
    }
    member.rebalanceEnds = kNever;
    renewSession(context, member);
    answerWhenReplicated(context, replyTo, SyncGroupResponse{.assignment = member.assignment});
}

void ConsumerGroup::heartbeat(GroupContext& context, const ReplyTo& replyTo,
                              const HeartbeatRequest& request) {
    ErrorCode error = checkGeneration(request.identity);
    if (error == ErrorCode::None) {
        ConsumerGroupMember& member = *members_.find(request.identity.member);
        renewSession(context, member);
        if (mustRejoin(member)) {
            awaitRejoin(context, member);
            error = ErrorCode::RebalanceInProgress;
        }
    }
    context.reply(replyTo, HeartbeatResponse{error});
}

void ConsumerGroup::leave(GroupContext& context, const ReplyTo& replyTo, const LeaveGroupRequest& request) {
    const MemberIdentity identity = members_.completed(request.identity);
    const ErrorCode error =
        context.canWrite() ? members_.check(identity) : ErrorCode::CoordinatorNotAvailable;
    if (error == ErrorCode::None) {
        removeMember(context, identity.member, removalFor(request.reason));
        publish(context);
    }
    answerWhenReplicated(context, replyTo, LeaveGroupResponse{error});
}

ErrorCode ConsumerGroup::checkJoin(const GroupContext& context, const JoinGroupRequest& request) {
    const MemberIdentity& identity = request.identity;
    if (!context.config().allowsSessionTimeout(request.sessionTimeout)) {
        return ErrorCode::InvalidSessionTimeout;
    }
    if (members_.findStatic(identity.instanceId) == nullptr && !hasRoomFor(context, identity.member)) {
        return ErrorCode::GroupMaxSizeReached;
    }
    // The classic members must share a strategy, in case the group turns classic again.
    const auto isShared = [this](const GroupProtocol& offered) {
        return std::ranges::all_of(members_, [&offered](const auto& entry) {
            const ConsumerGroupMember& other = entry.second;
            return !other.isClassic() ||
                   contains(other.classicProtocols | std::views::transform(&GroupProtocol::name),
                            offered.name);
        });
    };
    if (request.protocolType != kConsumerProtocolType || std::ranges::none_of(request.protocols, isShared)) {
        return ErrorCode::InconsistentGroupProtocol;
    }
    if (identity.instanceId && !identity.member.value.empty() &&
        members_.check(identity) != ErrorCode::None) {
        return members_.check(identity);
    }
    return context.canWrite() ? ErrorCode::None : ErrorCode::CoordinatorNotAvailable;
}

ErrorCode ConsumerGroup::checkGeneration(const MemberIdentity& identity) {
    if (const ErrorCode error = members_.check(identity); error != ErrorCode::None) {
        return error;
    }
    const ConsumerGroupMember& member = *members_.find(identity.member);
    if (!member.isClassic()) {
        return ErrorCode::UnknownMemberId;
    }
    return identity.generation == member.reconciliation.epoch ? ErrorCode::None
                                                              : ErrorCode::IllegalGeneration;
}

bool ConsumerGroup::mustRejoin(const ConsumerGroupMember& member) const {
    using State = Reconciliation::State;
    const Reconciliation& progress = member.reconciliation;
    if (progress.epoch < generation_ || progress.state == State::UnrevokedPartitions) {
        return true;
    }
    const auto isHeld = [this](TopicPartition partition) {
        return held_.contains(partition);
    };
    return progress.state == State::UnreleasedPartitions &&
           std::ranges::none_of(without(member.target, member.assignment), isHeld);
}

void ConsumerGroup::awaitRejoin(GroupContext& context, ConsumerGroupMember& member) {
    member.rebalanceEnds = std::min(member.rebalanceEnds, context.now() + member.rebalanceTimeout);
    scheduleDeadline(context, member.rebalanceEnds);
}

} // namespace lab
