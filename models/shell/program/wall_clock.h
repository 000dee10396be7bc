#pragma once

#include "broker/kafka/config/cluster_config.h"

#include <QDateTime>

namespace lab::shell {

/// The date and time as Kafka's tools see them. A run has a date of its own only if real clients take part.
/// Any other is taken to start on 1 January 2026 at midnight UTC, so that it replays alike on every day.
class WallClock {
public:
    explicit WallClock(const ClusterConfig& cluster)
        : stored_(cluster.unixTimeAtStart), start_(stored_ > Duration::zero() ? stored_ : kAssumedStart) {}

    Duration unixTimeAtStart() const { return start_; }
    std::int64_t unixTimeOf(Instant time) const { return (time - kStart + start_).count(); }
    /// The same for a time in the value of an internal record, to which the cluster has added its own start.
    std::int64_t unixTimeOfStored(Instant time) const { return unixTimeOf(time - stored_); }
    Instant instantOf(std::int64_t unixTime) const { return kStart + Duration(unixTime) - start_; }
    QDateTime dateOf(Instant time) const { return QDateTime::fromMSecsSinceEpoch(unixTimeOf(time)).toUTC(); }

private:
    static constexpr Duration kAssumedStart{1'767'225'600'000};

    Duration stored_;
    Duration start_;
};

} // namespace lab::shell
