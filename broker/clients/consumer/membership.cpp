#include "broker/clients/consumer/membership.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace lab {

namespace {

/// The coordinator may hold a JoinGroup for the whole rebalance timeout, so the client waits a little longer.
constexpr Duration kJoinTimeoutMargin = std::chrono::seconds(5);

Partitions without(const Partitions& sorted, const Partitions& unwanted) {
    Partitions rest;
    std::ranges::set_difference(sorted, unwanted, std::back_inserter(rest));
    return rest;
}

Partitions subscribedOnly(Partitions partitions, const SubscriptionState& subscriptions) {
    std::erase_if(partitions,
                  [&](TopicPartition partition) { return !subscriptions.isSubscribedTo(partition.topic); });
    return partitions;
}

} // namespace

bool Membership::needsRejoin(const ConsumerCore& core) {
    const bool joinUnderWay = awaited_ || joined_ || synced_;
    if (!joinUnderWay && !rejoinNeeded_) {
        const bool topicsGrew = leader_ && leader_->isPlanOutdated(core.metadata);
        rejoinNeeded_ = topicsGrew || joinedTopics_ != core.subscriptions.topics();
    }
    return joinUnderWay || rejoinNeeded_;
}

void Membership::prepareJoin(ClientContext& context, ConsumerCore& core) {
    if (identity_.generation == kNoGeneration || core.config.protocol == RebalanceProtocol::Eager) {
        giveUpAll(context, core);
    } else {
        const Partitions owned = core.subscriptions.assigned();
        const Partitions kept = subscribedOnly(owned, core.subscriptions);
        callBack(context, RebalanceCallback::Revoked, without(owned, kept));
        core.subscriptions.assign(kept);
    }
    leader_.reset();
    needsJoinPrepare_ = false;
}

bool Membership::advanceJoin(ClientContext& context, ConsumerCore& core) {
    if (std::optional<Partitions> assignment = std::exchange(synced_, std::nullopt)) {
        takeUp(context, core, std::move(*assignment));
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

void Membership::handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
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

void Membership::handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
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

void Membership::resetGeneration(const ConsumerCore& core, ErrorCode error) {
    // A member that is only a generation behind is still known by its id.
    if (error != ErrorCode::IllegalGeneration) {
        identity_.member = {};
    }
    identity_.generation = kNoGeneration;
    generationSince_ = core.network.nextCorrelation();
    state_ = State::Unjoined;
    rejoinNeeded_ = true;
    needsJoinPrepare_ = true;
    awaited_.reset();
    joined_.reset();
    synced_.reset();
}

void Membership::giveUpAll(ClientContext& context, ConsumerCore& core) {
    // Outside a stable generation they may have another owner already, and it is too late to commit them.
    const auto callback = state_ == State::Stable ? RebalanceCallback::Revoked : RebalanceCallback::Lost;
    callBack(context, callback, core.subscriptions.assigned());
    core.subscriptions.assign({});
}

bool Membership::leave(ClientContext& context, ConsumerCore& core, LeaveReason reason) {
    const bool isKnown = state_ != State::Unjoined && !identity_.member.value.empty();
    const std::optional<Connection> coordinator =
        isKnown && !identity_.instanceId ? core.connectToCoordinator(context) : std::nullopt;
    if (coordinator) {
        core.network.send(context, *coordinator, LeaveGroupRequest{identity_, reason});
    }
    resetGeneration(core, ErrorCode::None);
    return coordinator.has_value();
}

void Membership::sendJoin(ClientContext& context, ConsumerCore& core, Connection coordinator) {
    const ConsumerConfig& config = core.config;
    joinedTopics_ = core.subscriptions.topics();
    JoinGroupRequest request{identity_, config.clientId, config.sessionTimeout, config.maxPollInterval};
    for (const Assignor* strategy : config.strategies) {
        Subscription subscription{joinedTopics_, core.subscriptions.assigned(), identity_.generation};
        if (strategy->remembersAssignment) {
            subscription.memory = lastAssignment_;
        }
        request.protocols.push_back({std::string(strategy->name), std::move(subscription)});
    }
    state_ = State::PreparingRebalance;
    awaited_ = core.network.send(context, coordinator, std::move(request),
                                 config.maxPollInterval + kJoinTimeoutMargin);
}

void Membership::enterGeneration(ClientContext& context, ConsumerCore& core,
                                 const JoinGroupResponse& joined) {
    identity_.member = joined.member;
    identity_.generation = joined.generation;
    generationSince_ = core.network.nextCorrelation();
    joinedAt_ = context.now();
    state_ = State::CompletingRebalance;
    leader_ = joined.leader == joined.member ? std::optional(GroupLeader(core, joined)) : std::nullopt;
}

void Membership::sendSync(ClientContext& context, ConsumerCore& core, Connection coordinator,
                          const JoinGroupResponse& joined) {
    SyncGroupRequest request{.identity = identity_};
    if (leader_) {
        auto plan = leader_->makePlan(context, core, joined);
        if (!plan) {
            return;
        }
        request.assignments = std::move(*plan);
    }
    awaited_ = core.network.send(context, coordinator, std::move(request));
    joined_.reset();
}

void Membership::takeUp(ClientContext& context, ConsumerCore& core, Partitions assignment) {
    needsJoinPrepare_ = true;
    if (subscribedOnly(assignment, core.subscriptions) != assignment) {
        // The subscription changed while the plan was being made.
        requestRejoin();
        return;
    }
    std::ranges::sort(assignment);
    const Partitions owned = core.subscriptions.assigned();
    if (Partitions revoked = without(owned, assignment); !revoked.empty()) {
        // Only a cooperative member still owns anything here. The second round hands these over.
        callBack(context, RebalanceCallback::Revoked, std::move(revoked));
        requestRejoin();
    }
    core.subscriptions.assign(assignment);
    callBack(context, RebalanceCallback::Assigned, without(assignment, owned));
    lastAssignment_ = Subscription::Memory{std::move(assignment), identity_.generation};
}

void Membership::onJoinFailed(ClientContext& context, ConsumerCore& core, ErrorCode error) {
    rejoinNeeded_ = true;
    if (error == ErrorCode::UnknownMemberId || error == ErrorCode::IllegalGeneration) {
        context.reportError(error);
        resetGeneration(core, error);
    } else if (isRetriable(error)) {
        core.coordinator.onError(context, core.network, error);
        retryAt_ = context.now() + core.config.connection.retryBackoff.first;
    } else if (error != ErrorCode::RebalanceInProgress) {
        core.fatalError = error;
    }
}

void Membership::callBack(ClientContext& context, RebalanceCallback callback, Partitions partitions) const {
    if (!partitions.empty() || callback == RebalanceCallback::Assigned) {
        context.names().sort(partitions);
        context.report(event::CallbackRan{identity_.group, context.self(), callback, std::move(partitions)});
    }
}

} // namespace lab
