#include "broker/kafka/replication/replica_fetcher.h"

#include <algorithm>

namespace lab {

namespace {

/// Kafka's default for replica.fetch.response.max.bytes.
constexpr std::int64_t kMaxResponseBytes = 10 << 20;
/// A throttled replica fetches about this many times a second, a part of its quota each time.
constexpr std::int64_t kThrottledStepsPerSecond = 10;

} // namespace

void ReplicaFetcher::add(TopicPartition partition, LeaderEpoch epoch, std::optional<std::int64_t> throttle) {
    if (const Followed* known = followed_.find(partition); known == nullptr || known->epoch != epoch) {
        followed_[partition] = {.epoch = epoch};
        changed_.push_back(partition);
    }
    if (Followed& followed = followed_.at(partition);
        std::exchange(followed.throttle, throttle) != throttle) {
        followed.pausedUntil.reset();
        changed_.push_back(partition);
    }
}

void ReplicaFetcher::remove(TopicPartition partition) {
    if (followed_.erase(partition)) {
        changed_.push_back(partition);
    }
}

void ReplicaFetcher::run(Context& context, const Replicas& replicas) {
    if (followed_.empty() && !inFlight_) {
        hasSession_ = false;
        return;
    }
    if (!inFlight_ && deadline_ <= context.now()) {
        resumeDue(context.now());
        send(context, replicas);
    }
    watch(context, deadline_);
}

void ReplicaFetcher::handle(Context& context, Replicas& replicas, CorrelationId request,
                            FetchResponse& response) {
    if (inFlight_ != request) {
        return;
    }
    inFlight_.reset();
    deadline_ = context.now();
    hasSession_ = response.error == ErrorCode::None;
    for (FetchResponse::Partition& fetched : response.partitions) {
        if (Followed* followed = followed_.find(fetched.partition);
            followed != nullptr && followed->isInSession) {
            take(context, *replicas.find(fetched.partition), *followed, fetched);
        }
    }
    run(context, replicas);
}

void ReplicaFetcher::onConnectionClosed(Context& context, ConnectionClosed closed) {
    if (!closed.connection || closed.connection == connection_) {
        disconnect(context);
    }
}

void ReplicaFetcher::disconnect(Context& context) {
    connection_.reset();
    hasSession_ = false;
    if (const std::optional<CorrelationId> request = std::exchange(inFlight_, std::nullopt)) {
        context.abandon(*request);
        deadline_ = context.now() + context.cluster().replication.fetchBackoff;
        watch(context, deadline_);
    }
}

void ReplicaFetcher::onTimer(Context& context, const Replicas& replicas) {
    if (!alarm_.rings(context.now())) {
        return;
    }
    if (inFlight_ && deadline_ <= context.now()) {
        context.disconnect(leader_, *connection_);
        disconnect(context);
    }
    run(context, replicas);
}

void ReplicaFetcher::take(Context& context, Replica& replica, Followed& followed,
                          FetchResponse::Partition& fetched) {
    const std::int64_t sizeBefore = replica.log().sizeInBytes();
    const bool hasOnlyHighWatermark =
        fetched.error == ErrorCode::None && !fetched.diverging && fetched.batches.empty();
    if (!replica.applyFetched(context, fetched)) {
        followed.pausedUntil = context.now() + context.cluster().replication.fetchBackoff;
    } else if (followed.throttle && replica.log().endOffset() < fetched.highWatermark) {
        followed.pausedUntil =
            context.now() + Duration((replica.log().sizeInBytes() - sizeBefore) * 1000 / *followed.throttle);
    }
    if (followed.pausedUntil) {
        pauses_.emplace(*followed.pausedUntil, replica.partition());
    }
    if (!hasOnlyHighWatermark || followed.pausedUntil) {
        changed_.push_back(replica.partition());
    }
}

void ReplicaFetcher::resumeDue(Instant now) {
    for (; !pauses_.empty() && pauses_.begin()->first <= now; pauses_.erase(pauses_.begin())) {
        const auto [until, partition] = *pauses_.begin();
        if (Followed* followed = followed_.find(partition);
            followed != nullptr && followed->pausedUntil == until) {
            followed->pausedUntil.reset();
            changed_.push_back(partition);
        }
    }
}

void ReplicaFetcher::send(Context& context, const Replicas& replicas) {
    const ReplicationConfig& config = context.cluster().replication;
    // The leader must not hold the fetch past the time at which a paused partition is due to be fetched
    // again.
    const Duration wait = pauses_.empty()
                              ? config.fetchWait
                              : std::min(config.fetchWait, pauses_.begin()->first - context.now());
    FetchRequest request{.limits = {wait, 1, kMaxResponseBytes, config.fetchBytes},
                         .isFromFollower = true,
                         .startsSession = !hasSession_};
    if (request.startsSession) {
        changed_ = followed_.partitions();
    }
    request.partitions.reserve(changed_.size());
    for (const TopicPartition partition : changed_) {
        Followed* followed = followed_.find(partition);
        if (followed == nullptr || followed->pausedUntil) {
            request.forgotten.push_back(partition);
            continue;
        }
        followed->isInSession = true;
        const PartitionLog& log = replicas.find(partition)->log();
        request.partitions.push_back({
            .position = {partition, log.endOffset(), log.epochs().epochAt(log.endOffset() - 1)},
            .leaderEpoch = followed->epoch,
            .maxBytes = followed->throttle
                            ? std::min(config.fetchBytes, *followed->throttle / kThrottledStepsPerSecond)
                            : config.fetchBytes,
        });
    }
    changed_.clear();

    // Each fetcher counts in steps of the number of brokers, so no two fetchers of a broker use the same
    // correlation id.
    inFlight_ = CorrelationId{(requestsSent_++ * context.cluster().brokers) + leader_.value};
    deadline_ = context.now() + config.fetchTimeout;
    if (!connection_) {
        connection_ = context.openConnection();
    }
    context.send(leader_, *connection_, *inFlight_, std::move(request));
}

void ReplicaFetcher::watch(Context& context, Instant deadline) {
    if (alarm_.needsTimerFor(deadline)) {
        context.setTimer(deadline, timer::FollowerWake{leader_});
    }
}

} // namespace lab
