#include "broker/kafka/clients/consumer/heartbeat_thread.h"

#include "broker/kafka/clients/consumer/classic_membership.h"

namespace lab {

void HeartbeatThread::run(ClientContext& context, ConsumerCore& core, ClassicMembership& membership,
                          std::optional<Instant> leftPollAt) {
    const ClassicMembership::State state = membership.state();
    if (state != ClassicMembership::State::CompletingRebalance && state != ClassicMembership::State::Stable) {
        return;
    }
    const std::optional<Connection> coordinator = core.connectToCoordinator(context);
    if (!coordinator) {
        return;
    }
    const ConsumerConfig& config = core.config;
    const Instant lastContact = std::max({answeredAt_, membership.joinedAt(), core.coordinator.foundAt()});
    if (context.hasReached(lastContact + config.sessionTimeout)) {
        // No heartbeat has been answered for a whole session. The client cannot know whether it has been
        // removed, so it only looks for the coordinator again.
        core.coordinator.onError(context, core.network, ErrorCode::NetworkException);
        core.connectToCoordinator(context);
    } else if (leftPollAt && context.hasReached(*leftPollAt + config.maxPollInterval)) {
        membership.leave(context, core, LeaveReason::PollTimeout);
    } else if (context.hasReached(std::max(nextBeat_, membership.joinedAt() + config.heartbeatInterval))) {
        core.network.send(context, *coordinator, HeartbeatRequest{membership.identity()});
        nextBeat_ = context.now() + config.heartbeatInterval;
        context.wakeAt(nextBeat_);
    }
}

void HeartbeatThread::handle(ClientContext& context, ConsumerCore& core, ClassicMembership& membership,
                             CorrelationId request, ErrorCode error) {
    if (isRetriable(error)) {
        core.coordinator.onError(context, core.network, error);
        nextBeat_ = context.now() + core.config.connection.retryBackoff.first;
        return;
    }
    answeredAt_ = context.now();
    if (error == ErrorCode::None || !membership.isGenerationOf(request)) {
        return;
    }
    if (error == ErrorCode::RebalanceInProgress) {
        membership.requestRejoin();
        return;
    }
    membership.resetGeneration(context, error);
    if (error == ErrorCode::FencedInstanceId) {
        core.fatalError = error;
    } else {
        context.reportError(error);
    }
}

} // namespace lab
