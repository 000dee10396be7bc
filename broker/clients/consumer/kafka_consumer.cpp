#include "broker/clients/consumer/kafka_consumer.h"

#include "broker/core/overloaded.h"

namespace lab {

namespace {

/// Java's default for close().
constexpr Duration kCloseTimeout = std::chrono::seconds(30);

} // namespace

KafkaConsumer::KafkaConsumer(GroupId group, const ConsumerConfig& config, std::int32_t brokerCount)
    : core_(std::move(group), config),
      membership_(core_),
      positions_(config.connection),
      fetcher_(config.connection, brokerCount) {}

void KafkaConsumer::subscribe(std::vector<TopicId> topics) {
    core_.metadata.requireTopics(topics, core_.config.createsTopics);
    core_.subscriptions.subscribe(std::move(topics));
}

std::vector<RecordRun> KafkaConsumer::poll(ClientContext& context) {
    if (!core_.fatalError && ensureActiveGroup(context)) {
        committer_.autoCommitIfDue(context, core_, membership_);
        positions_.run(context, core_);
    }
    if (core_.fatalError) {
        return {};
    }
    // A cooperative member gets here with partitions even in mid-rebalance, and reads on.
    std::vector<RecordRun> records = fetcher_.collect(core_);
    fetcher_.sendFetches(context, core_);
    for (const RecordRun& run : records) {
        context.traffic().of(context.self()).add(run.records());
        context.traffic().of(run.partition.topic).out.add(run.records());
    }
    return records;
}

bool KafkaConsumer::commitSync(ClientContext& context) {
    return committer_.commitSync(context, core_, membership_, core_.config.apiTimeout);
}

bool KafkaConsumer::close(ClientContext& context) {
    if (!closing_) {
        closing_ = Closing{.deadline = context.now() + kCloseTimeout};
        committer_.abandonSync();
    }
    Closing& closing = *closing_;
    if (!closing.hasLeft) {
        if (core_.config.autoCommit && !committer_.commitSync(context, core_, membership_, kCloseTimeout)) {
            return false;
        }
        membership_.giveUpAll(context, core_);
        closing.awaitsLeave = membership_.leave(context, core_, LeaveReason::Closing);
        closing.hasLeft = true;
    }
    return !closing.awaitsLeave || context.hasReached(closing.deadline);
}

void KafkaConsumer::runInBackground(ClientContext& context, std::optional<Instant> leftPollAt) {
    heartbeat_.run(context, core_, membership_, leftPollAt);
    core_.metadata.refreshIfDue(context, core_.network);
}

void KafkaConsumer::handle(ClientContext& context, Response& response) {
    const CorrelationId request = response.correlation;
    const BrokerId from = brokerAt(response.from);
    const Overloaded route{
        [&](FetchResponse& body) { fetcher_.handle(context, core_, from, body); },
        [&](MetadataResponse& body) { core_.metadata.handle(context, core_.network, body); },
        [&](FindCoordinatorResponse& body) { core_.coordinator.handle(context, core_.network, body); },
        [&](JoinGroupResponse& body) { membership_.handle(context, core_, request, body); },
        [&](SyncGroupResponse& body) { membership_.handle(context, core_, request, body); },
        [&](HeartbeatResponse& body) { heartbeat_.handle(context, core_, membership_, request, body.error); },
        [&](OffsetCommitResponse& body) {
            committer_.handle(context, core_, membership_, request, body.error);
        },
        [&](OffsetFetchResponse& body) { positions_.handle(context, core_, body); },
        [&](ListOffsetsResponse& body) { positions_.handle(context, core_, from, body); },
        [&](LeaveGroupResponse&) {
            if (closing_) {
                closing_->awaitsLeave = false;
            }
        },
        [](auto&) {},
    };
    std::visit(route, response.body);
}

bool KafkaConsumer::ensureActiveGroup(ClientContext& context) {
    if (!core_.connectToCoordinator(context)) {
        return false;
    }
    while (membership_.needsRejoin(core_)) {
        if (membership_.needsJoinPrepare()) {
            if (!commitBeforeJoin(context)) {
                return false;
            }
            membership_.prepareJoin(context, core_);
        }
        if (!membership_.advanceJoin(context, core_)) {
            return false;
        }
        committer_.restartAutoCommitTimer(context, core_);
    }
    return true;
}

bool KafkaConsumer::commitBeforeJoin(ClientContext& context) {
    if (!core_.config.autoCommit) {
        return true;
    }
    if (core_.config.protocol == RebalanceProtocol::Eager) {
        core_.subscriptions.pauseForRevocation();
    }
    return committer_.commitSync(context, core_, membership_, core_.config.maxPollInterval);
}

} // namespace lab
