#include "broker/kafka/clients/consumer/kafka_consumer.h"

#include "broker/core/overloaded.h"

namespace lab {

KafkaConsumer::KafkaConsumer(GroupId group, const ConsumerConfig& config, std::int32_t brokerCount,
                             RebalanceListener listener)
    : Consumer(std::move(group), config),
      membership_(ClassicMembership(core_)),
      positions_(config.connection),
      fetcher_(config.connection, brokerCount) {
    core_.listener = listener;
    if (config.groupType == GroupType::Consumer) {
        membership_.emplace<ConsumerMembership>(core_);
    }
}

void KafkaConsumer::resume(ClientContext& context, const InitialMembership& initial) {
    core_.metadata.handle(context, core_.network, {.image = initial.image});
    membership().resume(context, core_, initial);
    core_.listener.returnAtOnce();
    refreshGroupMetadata();
    committer_.restartAutoCommitTimer(context, core_);
}

std::vector<RecordRun> KafkaConsumer::poll(ClientContext& context) {
    if (!core_.listener.hasReturned(context)) {
        return {};
    }
    if (!core_.fatalError && membership().poll(context, core_, committer_)) {
        refreshGroupMetadata();
        committer_.autoCommitIfDue(context, core_, membership());
        positions_.run(context, core_);
    }
    if (core_.fatalError || !core_.listener.hasReturned(context)) {
        return {};
    }
    // A cooperative member still has partitions here in the middle of a rebalance, and goes on reading them.
    std::vector<RecordRun> records = fetcher_.collect(core_);
    fetcher_.sendFetches(context, core_);
    countReturned(context, records);
    return records;
}

bool KafkaConsumer::commitSync(ClientContext& context) {
    return committer_.commitSync(context, core_, membership(), core_.config.apiTimeout);
}

bool KafkaConsumer::close(ClientContext& context) {
    if (!core_.listener.hasReturned(context)) {
        return false;
    }
    const Duration timeout = closeTimeout();
    if (!closing_) {
        closing_ = Closing{.deadline = context.now() + timeout};
        committer_.abandonSync();
    }
    if (!closing_->hasRevoked) {
        if (core_.config.autoCommit && !committer_.commitSync(context, core_, membership(), timeout)) {
            return false;
        }
        membership().revokeAll(context, core_);
        closing_->hasRevoked = true;
    }
    if (!core_.listener.hasReturned(context)) {
        return false;
    }
    if (!closing_->hasLeft) {
        membership().leave(context, core_, LeaveReason::Closing);
        closing_->hasLeft = true;
    }
    // The LeaveGroup may be queued behind a JoinGroup that the coordinator has not answered yet.
    return isDoneWithCoordinator() || context.hasReached(closing_->deadline);
}

void KafkaConsumer::runInBackground(ClientContext& context, std::optional<Instant> leftPollAt) {
    // The time in a callback counts against max.poll.interval.ms, although it is spent inside poll().
    membership().runInBackground(context, core_,
                                 leftPollAt ? leftPollAt : core_.listener.runningSince(context.now()));
    core_.metadata.refreshIfDue(context, core_.network);
}

void KafkaConsumer::handle(ClientContext& context, Response& response) {
    const CorrelationId request = response.correlation;
    const BrokerId from = brokerAt(response.from);
    const Overloaded route{
        [&](FetchResponse& body) { fetcher_.handle(context, core_, from, body); },
        [&](MetadataResponse& body) { core_.metadata.handle(context, core_.network, body); },
        [&](FindCoordinatorResponse& body) { core_.coordinator.handle(context, core_.network, body); },
        [&](OffsetCommitResponse& body) {
            committer_.handle(context, core_, membership(), request, body.error);
        },
        [&](OffsetFetchResponse& body) { positions_.handle(context, core_, body); },
        [&](ListOffsetsResponse& body) { positions_.handle(context, core_, from, body); },
        [&](OneOf<JoinGroupResponse, SyncGroupResponse, HeartbeatResponse, LeaveGroupResponse> auto&) {
            membership().handle(context, core_, response);
        },
        [&](ConsumerGroupHeartbeatResponse&) {
            membership().handle(context, core_, response);
            refreshGroupMetadata();
        },
        [](auto&) { failOnUnexpectedMessage(); },
    };
    std::visit(route, response.body);
}

void KafkaConsumer::refreshGroupMetadata() {
    const MemberIdentity& current = identity();
    if (isStable() &&
        (current.generation != groupMetadata_.generation || current.member != groupMetadata_.member)) {
        groupMetadata_ = current;
    }
}

const Membership& KafkaConsumer::membership() const {
    return *std::visit([](const Membership& membership) { return &membership; }, membership_);
}

Membership& KafkaConsumer::membership() {
    return std::visit([](Membership& membership) -> Membership& { return membership; }, membership_);
}

} // namespace lab
