#include "broker/kafka/clients/consumer/classic_membership.h"

#include "broker/core/sorted_partitions.h"
#include "broker/kafka/clients/consumer/committer.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace lab {

namespace {

/// The coordinator may hold a JoinGroup for the whole rebalance timeout, so the client waits a little longer.
constexpr Duration kJoinTimeoutMargin = std::chrono::seconds(5);

Partitions subscribedOnly(Partitions partitions, const SubscriptionState& subscriptions) {
    std::erase_if(partitions,
                  [&](TopicPartition partition) { return !subscriptions.isSubscribedTo(partition.topic); });
    return partitions;
}

} // namespace

void ClassicMembership::resume(ClientContext& context, ConsumerCore& core, const InitialMembership& initial) {
    identity_.member = initial.member;
    identity_.generation = kInitialGeneration;
    state_ = State::Stable;
    rejoinNeeded_ = false;
    joinedTopics_ = core.subscriptions.topics();
    if (initial.ledTopics) {
        leader_.emplace(core.metadata, *initial.ledTopics);
    }
    adoptAssignment(context, core, initial.owned);
}

bool ClassicMembership::poll(ClientContext& context, ConsumerCore& core, Committer& committer) {
    if (!core.connectToCoordinator(context)) {
        return false;
    }
    while (needsRejoin(core)) {
        if (needsJoinPrepare_) {
            if (!commitBeforeJoin(context, core, committer)) {
                return false;
            }
            prepareJoin(context, core);
        }
        if (!core.listener.hasReturned(context) || !advanceJoin(context, core)) {
            return false;
        }
        committer.restartAutoCommitTimer(context, core);
        if (!core.listener.hasReturned(context)) {
            return false;
        }
    }
    return true;
}

void ClassicMembership::runInBackground(ClientContext& context, ConsumerCore& core,
                                        std::optional<Instant> leftPollAt) {
    heartbeat_.run(context, core, *this, leftPollAt);
}

void ClassicMembership::handle(ClientContext& context, ConsumerCore& core, Response& response) {
    if (const auto* beat = std::get_if<HeartbeatResponse>(&response.body)) {
        heartbeat_.handle(context, core, *this, response.correlation, beat->error);
    } else if (auto* joined = std::get_if<JoinGroupResponse>(&response.body)) {
        handle(context, core, response.correlation, *joined);
    } else if (auto* synced = std::get_if<SyncGroupResponse>(&response.body)) {
        handle(context, core, response.correlation, *synced);
    }
}

std::variant<MemberIdentity, ErrorCode> ClassicMembership::identityForCommit() const {
    if (isStable()) {
        return identity_;
    }
    return state_ == State::Unjoined ? ErrorCode::CommitFailed : ErrorCode::RebalanceInProgress;
}

void ClassicMembership::onCommitRefused(ClientContext& context, ConsumerCore& core, CorrelationId request,
                                        ErrorCode error) {
    const bool isCurrent = isGenerationOf(request);
    if (error == ErrorCode::RebalanceInProgress) {
        requestRejoin();
        context.reportError(error);
    } else if (error == ErrorCode::InvalidCommitOffsetSize) {
        context.reportError(error);
    } else if (error == ErrorCode::FencedInstanceId && isCurrent) {
        core.fatalError = error;
    } else {
        if (isCurrent) {
            resetGeneration(context, error);
        }
        context.reportError(ErrorCode::CommitFailed);
    }
}

bool ClassicMembership::commitBeforeJoin(ClientContext& context, ConsumerCore& core, Committer& committer) {
    if (!core.config.autoCommit) {
        return true;
    }
    if (core.config.protocol == RebalanceProtocol::Eager) {
        core.subscriptions.pauseForRevocation();
    }
    return committer.commitSync(context, core, *this, core.config.maxPollInterval);
}

bool ClassicMembership::needsRejoin(const ConsumerCore& core) {
    const bool joinUnderWay = awaited_ || joined_ || synced_;
    if (!joinUnderWay && !rejoinNeeded_) {
        const bool topicsGrew = leader_ && leader_->isAssignmentOutdated(core.metadata);
        rejoinNeeded_ =
            topicsGrew || joinedTopics_ != core.subscriptions.topics() || joinedPins_ != core.pinned;
    }
    return joinUnderWay || rejoinNeeded_;
}

void ClassicMembership::prepareJoin(ClientContext& context, ConsumerCore& core) {
    if (identity_.generation == kNoGeneration || core.config.protocol == RebalanceProtocol::Eager) {
        revokeAll(context, core);
    } else {
        const Partitions owned = core.subscriptions.assigned();
        const Partitions kept = subscribedOnly(owned, core.subscriptions);
        callBack(context, core, RebalanceCallback::Revoked, without(owned, kept));
        core.subscriptions.assign(kept);
    }
    leader_.reset();
    needsJoinPrepare_ = false;
}

bool ClassicMembership::advanceJoin(ClientContext& context, ConsumerCore& core) {
    if (std::optional<Partitions> assignment = std::exchange(synced_, std::nullopt)) {
        adoptAssignment(context, core, std::move(*assignment));
        return true;
    }
    const std::optional<Connection> coordinator = core.connectToCoordinator(context);
    if (awaited_ || !coordinator) {
        return false;
    }
    if (joined_) {
        if (state_ == State::PreparingRebalance) {
            enterGeneration(context, core, *joined_);
        }
        sendSync(context, core, *coordinator, *joined_);
    } else if (context.hasReached(retryAt_)) {
        sendJoin(context, core, *coordinator);
    }
    return false;
}

void ClassicMembership::handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
                               JoinGroupResponse& response) {
    if (awaited_ != request) {
        return;
    }
    awaited_.reset();
    if (response.error == ErrorCode::None) {
        joined_ = std::move(response);
    } else if (response.error == ErrorCode::MemberIdRequired) {
        identity_.member = response.member;
    } else {
        onJoinFailed(context, core, response.error);
    }
}

void ClassicMembership::handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
                               SyncGroupResponse& response) {
    if (awaited_ != request) {
        return;
    }
    awaited_.reset();
    if (response.error == ErrorCode::None) {
        state_ = State::Stable;
        rejoinNeeded_ = false;
        synced_ = std::move(response.assignment);
    } else {
        onJoinFailed(context, core, response.error);
    }
}

void ClassicMembership::resetGeneration(const ClientContext& context, ErrorCode error) {
    // After ILLEGAL_GENERATION the coordinator still knows the member's id, so the member keeps it.
    if (error != ErrorCode::IllegalGeneration) {
        identity_.member = {};
    }
    identity_.generation = kNoGeneration;
    generationSince_ = context.nextCorrelation();
    state_ = State::Unjoined;
    rejoinNeeded_ = true;
    needsJoinPrepare_ = true;
    awaited_.reset();
    joined_.reset();
    synced_.reset();
}

void ClassicMembership::leave(ClientContext& context, ConsumerCore& core, LeaveReason reason) {
    const bool isKnown = state_ != State::Unjoined && !identity_.member.value.empty();
    const std::optional<Connection> coordinator =
        isKnown && !identity_.instanceId ? core.connectToCoordinator(context) : std::nullopt;
    if (coordinator) {
        core.network.send(context, *coordinator, LeaveGroupRequest{identity_, reason});
    }
    resetGeneration(context, ErrorCode::None);
}

void ClassicMembership::sendJoin(ClientContext& context, ConsumerCore& core, Connection coordinator) {
    const ConsumerConfig& config = core.config;
    joinedTopics_ = core.subscriptions.topics();
    joinedPins_ = core.pinned;
    JoinGroupRequest request{identity_, config.clientId, config.sessionTimeout, config.maxPollInterval};
    for (const Assignor* strategy : config.strategies) {
        Subscription subscription{joinedTopics_, core.subscriptions.assigned(), identity_.generation};
        if (strategy->claims == Claims::Remembered) {
            subscription.memory = lastAssignment_;
        } else if (strategy->claims == Claims::Pinned) {
            subscription.memory = Subscription::Memory{core.pinned};
        }
        request.protocols.push_back({std::string(strategy->name), std::move(subscription)});
    }
    state_ = State::PreparingRebalance;
    awaited_ = core.network.send(context, coordinator, std::move(request),
                                 config.maxPollInterval + kJoinTimeoutMargin);
}

void ClassicMembership::enterGeneration(ClientContext& context, ConsumerCore& core,
                                        const JoinGroupResponse& joined) {
    identity_.member = joined.member;
    identity_.generation = joined.generation;
    generationSince_ = context.nextCorrelation();
    joinedAt_ = context.now();
    state_ = State::CompletingRebalance;
    leader_ = joined.leader == joined.member ? std::optional(GroupLeader(core, joined)) : std::nullopt;
}

void ClassicMembership::sendSync(ClientContext& context, ConsumerCore& core, Connection coordinator,
                                 const JoinGroupResponse& joined) {
    SyncGroupRequest request{.identity = identity_};
    if (leader_) {
        auto assignments = leader_->assignPartitions(context, core, joined);
        if (!assignments) {
            return;
        }
        request.assignments = std::move(*assignments);
    }
    awaited_ = core.network.send(context, coordinator, std::move(request));
    joined_.reset();
}

void ClassicMembership::adoptAssignment(ClientContext& context, ConsumerCore& core, Partitions assignment) {
    needsJoinPrepare_ = true;
    if (subscribedOnly(assignment, core.subscriptions) != assignment) {
        // The subscription changed while the assignment was being made.
        requestRejoin();
        return;
    }
    std::ranges::sort(assignment);
    if (changeTo(context, core, assignment)) {
        // Only a cooperative member still had partitions to revoke here. It joins again, so that a second
        // rebalance can give them to their new owners (KIP-429).
        requestRejoin();
    }
    lastAssignment_ = Subscription::Memory{std::move(assignment), identity_.generation};
}

void ClassicMembership::onJoinFailed(ClientContext& context, ConsumerCore& core, ErrorCode error) {
    rejoinNeeded_ = true;
    if (error == ErrorCode::UnknownMemberId || error == ErrorCode::IllegalGeneration) {
        context.reportError(error);
        resetGeneration(context, error);
    } else if (isRetriable(error)) {
        core.coordinator.onError(context, core.network, error);
        retryAt_ = context.now() + core.config.connection.retryBackoff.first;
    } else if (error != ErrorCode::RebalanceInProgress) {
        core.fatalError = error;
    }
}

} // namespace lab
