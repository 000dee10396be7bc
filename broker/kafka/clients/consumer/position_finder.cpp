#include "broker/kafka/clients/consumer/position_finder.h"

namespace lab {

void PositionFinder::seekToCommitted(ConsumerCore& core, const std::vector<PartitionOffset>& otherwise) {
    for (const PartitionOffset& fallback : otherwise) {
        if (core.subscriptions.requestCommitted(fallback.partition)) {
            fallbacks_[fallback.partition] = fallback;
        }
    }
}

void PositionFinder::run(ClientContext& context, ConsumerCore& core) {
    if (!core.subscriptions.awaitingCommit().empty()) {
        fetchCommits(context, core);
    }
    if (core.subscriptions.awaitingReset().empty()) {
        return;
    }
    if (core.config.offsetReset) {
        listOffsets(context, core, *core.config.offsetReset);
    } else {
        core.fatalError = ErrorCode::NoOffsetForPartition;
    }
}

void PositionFinder::handle(ClientContext& context, ConsumerCore& core, const OffsetFetchResponse& response) {
    offsetFetch_.onAnswer(context, response.error == ErrorCode::None && response.unstable.empty());
    core.coordinator.onError(context, core.network, response.error);
    if (!response.unstable.empty()) {
        // Java's consumer asks for all of them again, so one open transaction holds up its other partitions
        // too.
        return;
    }

    SubscriptionState& subscriptions = core.subscriptions;
    for (const PartitionOffset& commit : response.committed) {
        if (subscriptions.awaitingCommit().contains(commit.partition)) {
            subscriptions.seek(commit);
            uncommitted_.erase(commit.partition);
            fallbacks_.erase(commit.partition);
        }
    }
    for (const TopicPartition partition : response.uncommitted) {
        if (!subscriptions.awaitingCommit().contains(partition)) {
            continue;
        }
        if (const auto fallback = fallbacks_.extract(partition)) {
            subscriptions.seek(fallback.mapped());
        } else {
            subscriptions.requestReset(partition);
            uncommitted_.insert(partition);
        }
    }
}

void PositionFinder::handle(ClientContext& context, ConsumerCore& core, BrokerId from,
                            const ListOffsetsResponse& response) {
    // A lookup by time finds nothing until there is a record that is new enough, and is tried again.
    listOffsets_.at(from).onAnswer(context, response.error == ErrorCode::None && !response.offsets.empty());
    if (response.error != ErrorCode::None) {
        core.metadata.requestUpdate();
    }
    for (const PartitionOffset& start : response.offsets) {
        if (core.subscriptions.awaitingReset().contains(start.partition)) {
            core.subscriptions.seek(start);
            const bool wasOutOfRange = uncommitted_.erase(start.partition) == 0;
            context.observer().onPositionReset(context.now(), core.group, start, wasOutOfRange);
        }
    }
}

void PositionFinder::fetchCommits(ClientContext& context, ConsumerCore& core) {
    const std::optional<Connection> coordinator = core.connectToCoordinator(context);
    if (coordinator && offsetFetch_.maySend(context)) {
        const std::set<TopicPartition>& wanted = core.subscriptions.awaitingCommit();
        core.network.send(context, *coordinator,
                          OffsetFetchRequest{.group = core.group,
                                             .partitions = {wanted.begin(), wanted.end()},
                                             .requiresStable = true});
        offsetFetch_.onSent();
    }
}

void PositionFinder::listOffsets(ClientContext& context, ConsumerCore& core, const OffsetReset& reset) {
    std::map<BrokerId, Partitions> byLeader;
    for (const TopicPartition partition : core.subscriptions.awaitingReset()) {
        if (const std::optional<BrokerId> leader = core.metadata.image().leaderOf(partition)) {
            byLeader[*leader].push_back(partition);
        } else {
            core.metadata.requestUpdate();
        }
    }
    for (auto& [leader, partitions] : byLeader) {
        RetryingRequest& request =
            listOffsets_.try_emplace(leader, core.config.connection.retryBackoff).first->second;
        if (request.maySend(context)) {
            core.network.send(context, {leader},
                              ListOffsetsRequest{ListOffsetsRequest::targetFor(reset, context.now()),
                                                 std::move(partitions), core.config.fetchLimits.isolation});
            request.onSent();
        }
    }
}

} // namespace lab
