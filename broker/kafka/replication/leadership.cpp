#include "broker/kafka/replication/leadership.h"

#include "broker/core/contains.h"

namespace lab {

namespace {

constexpr Instant kLongAgo = Instant::min();

bool isCaughtUp(const Leadership::Follower& follower, Offset logEnd, Instant lagLimit) {
    return follower.logEnd == logEnd || follower.caughtUpAt >= lagLimit;
}

} // namespace

Leadership::Leadership(const PartitionMetadata& state, Offset epochStart, Instant now)
    : epochStart_(epochStart) {
    update(state, now);
}

void Leadership::update(const PartitionMetadata& state, Instant now) {
    state_ = state;
    proposedIsr_.reset();
    for (const BrokerId broker : state.replicas) {
        if (broker != state.leader && findFollower(broker) == nullptr) {
            followers_.push_back({.broker = broker,
                                  .caughtUpAt = contains(state.isr, broker) ? now : kLongAgo,
                                  .fetchedAt = kLongAgo});
        }
    }
}

void Leadership::onFetch(BrokerId broker, Offset offset, Offset logEnd, Instant now) {
    const auto follower = std::ranges::find(followers_, broker, &Follower::broker);
    if (follower == followers_.end()) {
        return;
    }
    // Under a steady stream of writes a follower is always a little behind. So if it has all that the leader
    // had at its previous fetch, it counts as caught up at the time of that fetch.
    if (offset >= logEnd) {
        follower->caughtUpAt = now;
    } else if (offset >= follower->leaderEndAtFetch) {
        follower->caughtUpAt = std::max(follower->caughtUpAt, follower->fetchedAt);
    }
    follower->logEnd = offset;
    follower->fetchedAt = now;
    follower->leaderEndAtFetch = logEnd;
}

void Leadership::beforeAppend(Offset logEnd, std::span<const Instant> lastFetches) {
    for (Follower& follower : followers_) {
        if (follower.logEnd == logEnd) {
            follower.fetchedAt = lastFetches[indexOf(follower.broker)];
            follower.caughtUpAt = follower.fetchedAt;
        }
    }
}

Offset Leadership::replicatedEnd(Offset logEnd, Instant lagLimit, const MetadataImage& cluster) const {
    Offset lowest = logEnd;
    for (const Follower& follower : followers_) {
        // Until the controller has answered, both the old and the proposed ISR may be the real one. And a
        // follower that is about to rejoin could never do so if the high watermark kept running ahead.
        const bool counts = contains(state_.isr, follower.broker) ||
                            (proposedIsr_ && contains(*proposedIsr_, follower.broker)) ||
                            (isCaughtUp(follower, logEnd, lagLimit) && cluster.isActive(follower.broker));
        lowest = counts ? std::min(lowest, follower.logEnd) : lowest;
    }
    return lowest;
}

bool Leadership::proposeToAdd(BrokerId broker, Offset highWatermark, const MetadataImage& cluster) {
    if (proposedIsr_ || contains(state_.isr, broker) || !cluster.isActive(broker)) {
        return false;
    }
    // A new leader's high watermark may be behind the previous leader's, so the follower must also have
    // reached the start of this epoch.
    const Follower* follower = findFollower(broker);
    if (follower == nullptr || follower->logEnd < std::max(highWatermark, epochStart_)) {
        return false;
    }
    proposedIsr_ = state_.isr;
    proposedIsr_->push_back(broker);
    return true;
}

bool Leadership::proposeToDropLaggards(Offset logEnd, Instant lagLimit) {
    const auto lags = [&](BrokerId broker) {
        const Follower* follower = findFollower(broker);
        return follower != nullptr && !isCaughtUp(*follower, logEnd, lagLimit);
    };
    if (proposedIsr_ || std::ranges::none_of(state_.isr, lags)) {
        return false;
    }
    proposedIsr_ = state_.isr;
    std::erase_if(*proposedIsr_, lags);
    return true;
}

const Leadership::Follower* Leadership::findFollower(BrokerId broker) const {
    const auto found = std::ranges::find(followers_, broker, &Follower::broker);
    return found == followers_.end() ? nullptr : &*found;
}

} // namespace lab
