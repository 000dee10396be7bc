#include "broker/kafka/clients/consumer/consumer_membership.h"

#include "broker/core/sorted_partitions.h"
#include "broker/kafka/clients/consumer/committer.h"
#include "broker/kafka/protocol/member_id.h"

namespace lab {

void ConsumerMembership::resume(ClientContext& context, ConsumerCore& core,
                                const InitialMembership& initial) {
    identity_.member = initial.member;
    identity_.generation = kInitialGeneration;
    reconciled_ = initial.owned;
    changeTo(context, core, initial.owned);
}

bool ConsumerMembership::poll(ClientContext& context, ConsumerCore& core, Committer& committer) {
    if (isOut_) {
        committer.abandonSync();
        // Java's poll() starts the auto-commit before it tells the application that its partitions are lost.
        committer.autoCommitIfDue(context, core, *this);
        revokeAll(context, core);
        isOut_ = false;
        nextBeat_ = std::max(context.now(), core.listener.returnsAt());
    }
    reconcile(context, core, committer);
    return core.listener.hasReturned(context) && core.connectToCoordinator(context).has_value();
}

void ConsumerMembership::runInBackground(ClientContext& context, ConsumerCore& core,
                                         std::optional<Instant> leftPollAt) {
    if (isOut_) {
        return;
    }
    if (leftPollAt && context.hasReached(*leftPollAt + core.config.maxPollInterval)) {
        leave(context, core, LeaveReason::PollTimeout);
        return;
    }
    const std::optional<Connection> coordinator = core.connectToCoordinator(context);
    if (coordinator && !awaited_ && (owesAcknowledgement_ || context.hasReached(nextBeat_))) {
        sendHeartbeat(context, core, *coordinator);
    }
}

void ConsumerMembership::handle(ClientContext& context, ConsumerCore& core, Response& response) {
    auto* answer = std::get_if<ConsumerGroupHeartbeatResponse>(&response.body);
    if (answer == nullptr || awaited_ != response.correlation) {
        return;
    }
    awaited_.reset();
    if (answer->error != ErrorCode::None) {
        onFailure(context, core, answer->error);
        return;
    }
    identity_.member = answer->member;
    identity_.generation = answer->memberEpoch;
    nextBeat_ += answer->heartbeatInterval;
    if (answer->assignment) {
        received_ = std::move(answer->assignment);
    }
}

void ConsumerMembership::leave(ClientContext& context, ConsumerCore& core, LeaveReason reason) {
    const bool isKnown = !isOut_ && !identity_.member.value.empty();
    const std::optional<Connection> coordinator = isKnown ? core.connectToCoordinator(context) : std::nullopt;
    if (coordinator) {
        identity_.generation = identity_.instanceId ? kStaticLeaveEpoch : kLeaveEpoch;
        core.network.send(context, *coordinator,
                          ConsumerGroupHeartbeatRequest{.identity = identity_, .reason = reason});
    }
    dropOut();
}

/// A member that is out of its group still commits, but without an epoch. The coordinator treats that like a
/// commit from an admin tool, and accepts it if the group is empty.
std::variant<MemberIdentity, ErrorCode> ConsumerMembership::identityForCommit() const {
    MemberIdentity identity = identity_;
    identity.generation = isStable() ? identity.generation : kNoGeneration;
    return identity;
}

/// A refused commit is only reported. It takes an error in a heartbeat's answer to make the member rejoin.
void ConsumerMembership::onCommitRefused(ClientContext& context, ConsumerCore& /*core*/,
                                         CorrelationId /*request*/, ErrorCode error) {
    context.reportError(error == ErrorCode::InvalidCommitOffsetSize ? error : ErrorCode::CommitFailed);
}

/// Applies the latest assignment. While the member commits the partitions that it must revoke, it goes on
/// reading those that it keeps.
void ConsumerMembership::reconcile(ClientContext& context, ConsumerCore& core, Committer& committer) {
    if (!reconciling_ && received_) {
        reconciling_ = std::exchange(received_, std::nullopt);
        if (reconciling_ == reconciled_) {
            reconciling_.reset();
        } else {
            core.subscriptions.pauseForRevocation(without(core.subscriptions.assigned(), *reconciling_));
        }
    }
    if (!reconciling_) {
        return;
    }
    if (!hasCalledBack_) {
        if (core.config.autoCommit &&
            !committer.commitSync(context, core, *this, core.config.maxPollInterval)) {
            return;
        }
        changeTo(context, core, *reconciling_);
    }
    hasCalledBack_ = !core.listener.hasReturned(context);
    if (hasCalledBack_) {
        return;
    }
    reconciled_ = std::exchange(reconciling_, std::nullopt);
    owesAcknowledgement_ = true;
    committer.restartAutoCommitTimer(context, core);
}

void ConsumerMembership::sendHeartbeat(ClientContext& context, ConsumerCore& core, Connection coordinator) {
    const ConsumerConfig& config = core.config;
    if (identity_.member.value.empty() && context.cluster().kafka->hasClientMadeMemberIds) {
        identity_.member = newMemberId(context.random());
    }
    ConsumerGroupHeartbeatRequest request{.identity = identity_};
    if (std::exchange(owesAcknowledgement_, false) || !sentTopics_) {
        request.owned = reconciled_.value_or(Partitions());
    }
    if (sentTopics_ != core.subscriptions.topics()) {
        sentTopics_ = core.subscriptions.topics();
        request.profile = {config.clientId, config.maxPollInterval, *sentTopics_, config.remoteAssignor};
    }
    awaited_ = core.network.send(context, coordinator, std::move(request));
    nextBeat_ = context.now();
}

void ConsumerMembership::onFailure(ClientContext& context, ConsumerCore& core, ErrorCode error) {
    if (isRetriable(error)) {
        core.coordinator.onError(context, core.network, error);
        nextBeat_ = context.now() + core.config.connection.retryBackoff.first;
        sentTopics_.reset();
        return;
    }
    dropOut();
    if (error == ErrorCode::FencedMemberEpoch || error == ErrorCode::UnknownMemberId) {
        context.reportError(error);
    } else {
        core.fatalError = error;
    }
}

/// The member keeps its id, and joins again with the same one.
void ConsumerMembership::dropOut() {
    isOut_ = true;
    identity_.generation = kJoinEpoch;
    awaited_.reset();
    received_.reset();
    reconciling_.reset();
    reconciled_.reset();
    hasCalledBack_ = false;
    owesAcknowledgement_ = false;
    sentTopics_.reset();
}

} // namespace lab
