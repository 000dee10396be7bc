#include "broker/kafka/clients/share/share_membership.h"

#include "broker/core/sorted_partitions.h"
#include "broker/kafka/protocol/member_id.h"

namespace lab {

namespace {

/// A share consumer has no rebalance listener. The change is reported all the same, for observers.
void adopt(ClientContext& context, ConsumerCore& core, const Partitions& assignment) {
    const Partitions before = core.subscriptions.assigned();
    core.subscriptions.assign(assignment);
    context.reportCallback(core.group, context.self(), RebalanceCallback::Revoked,
                           without(before, assignment));
    if (Partitions gained = without(assignment, before); !gained.empty()) {
        context.reportCallback(core.group, context.self(), RebalanceCallback::Assigned, std::move(gained));
    }
}

} // namespace

void ShareMembership::resume(ClientContext& context, ConsumerCore& core, const InitialMembership& initial) {
    identity_.member = initial.member;
    identity_.generation = kInitialGeneration;
    adopt(context, core, initial.owned);
}

void ShareMembership::run(ClientContext& context, ConsumerCore& core, std::optional<Instant> leftPollAt) {
    if (hasLeft_) {
        return;
    }
    if (leftPollAt && context.hasReached(*leftPollAt + core.config.maxPollInterval)) {
        leave(context, core, LeaveReason::PollTimeout);
        return;
    }
    const std::optional<Connection> coordinator = core.connectToCoordinator(context);
    if (coordinator && !awaited_ && context.hasReached(nextBeat_)) {
        sendHeartbeat(context, core, *coordinator);
    }
}

void ShareMembership::handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
                             const ShareGroupHeartbeatResponse& response) {
    if (awaited_ != request) {
        return;
    }
    awaited_.reset();
    if (response.error == ErrorCode::None) {
        identity_.generation = response.memberEpoch;
        nextBeat_ += response.heartbeatInterval;
        if (response.assignment) {
            adopt(context, core, *response.assignment);
        }
    } else if (isRetriable(response.error)) {
        core.coordinator.onError(context, core.network, response.error);
        nextBeat_ = context.now() + core.config.connection.retryBackoff.first;
        sentTopics_.reset();
    } else if (response.error == ErrorCode::FencedMemberEpoch ||
               response.error == ErrorCode::UnknownMemberId) {
        context.reportError(response.error);
        dropOut(context, core);
    } else {
        core.fatalError = response.error;
        dropOut(context, core);
        hasLeft_ = true;
    }
}

void ShareMembership::leave(ClientContext& context, ConsumerCore& core, LeaveReason reason) {
    const bool isKnown = !hasLeft_ && !identity_.member.value.empty();
    if (const std::optional<Connection> coordinator =
            isKnown ? core.connectToCoordinator(context) : std::nullopt) {
        identity_.generation = kLeaveEpoch;
        core.network.send(context, *coordinator,
                          ShareGroupHeartbeatRequest{.identity = identity_, .reason = reason});
    }
    dropOut(context, core);
    hasLeft_ = true;
}

void ShareMembership::sendHeartbeat(ClientContext& context, ConsumerCore& core, Connection coordinator) {
    if (identity_.member.value.empty()) {
        identity_.member = newMemberId(context.random());
    }
    ShareGroupHeartbeatRequest request{identity_, core.config.clientId};
    if (sentTopics_ != core.subscriptions.topics()) {
        request.topics = sentTopics_ = core.subscriptions.topics();
    }
    awaited_ = core.network.send(context, coordinator, std::move(request));
    nextBeat_ = context.now();
}

void ShareMembership::dropOut(ClientContext& context, ConsumerCore& core) {
    identity_.generation = kJoinEpoch;
    awaited_.reset();
    sentTopics_.reset();
    nextBeat_ = context.now();
    adopt(context, core, {});
}

} // namespace lab
