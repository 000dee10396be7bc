#pragma once

#include "broker/kafka/clients/common/client_context.h"
#include "broker/kafka/node/events.h"

#include <optional>

namespace lab {

/// The application's rebalance callbacks, of which only the time that they take is modelled. They run inside
/// poll() and close(), which can do nothing else meanwhile. Heartbeats go on.
/// Kafka: ConsumerRebalanceListener.
class RebalanceListener {
public:
    /// The times are for each partition. Lost partitions take as long as revoked ones, as Java's
    /// onPartitionsLost() calls onPartitionsRevoked() by default.
    RebalanceListener(Duration assignTime, Duration revokeTime)
        : assignTime_(assignTime), revokeTime_(revokeTime) {}

    /// The callback starts when any that is still running has returned.
    void call(Instant now, RebalanceCallback callback, std::size_t partitions) {
        if (!isRunningAt(now)) {
            calledAt_ = now;
            returnsAt_ = now;
        }
        const Duration each = callback == RebalanceCallback::Assigned ? assignTime_ : revokeTime_;
        returnsAt_ += each * static_cast<std::int64_t>(partitions);
    }

    /// For a member at the start of a run, whose callbacks ran before it.
    void returnAtOnce() { returnsAt_ = calledAt_; }

    /// If it has not, the client is woken when it does.
    bool hasReturned(ClientContext& context) const { return context.hasReached(returnsAt_); }
    bool isRunningAt(Instant time) const { return time < returnsAt_; }
    Instant returnsAt() const { return returnsAt_; }
    /// Empty unless a callback is running.
    std::optional<Instant> runningSince(Instant now) const {
        return isRunningAt(now) ? std::optional(calledAt_) : std::nullopt;
    }

private:
    Duration assignTime_;
    Duration revokeTime_;
    Instant calledAt_;
    Instant returnsAt_;
};

} // namespace lab
