#pragma once

#include "models/run/snapshot.h"

#include <vector>

namespace lab {

/// A stretch of time in which a lane does not change. A lane is the timeline's row for one broker or
/// partition.
template <typename State>
struct Stretch {
    Instant from;
    Instant to;
    State state;
};

struct BrokerLaneState {
    BrokerCondition condition;
    bool isController = false;

    bool operator==(const BrokerLaneState&) const = default;
};

struct LeaderLaneState {
    std::optional<BrokerId> leader;
    /// False if there is no leader, or if the leader is down but not yet replaced.
    bool isServed = false;
    Brokers replicas;
    Brokers isr;
    Brokers elr;

    bool operator==(const LeaderLaneState&) const = default;
};

std::vector<Stretch<BrokerLaneState>> brokerLaneOf(const Snapshot& snapshot, BrokerId broker);

/// The lane starts when the partition is created.
std::vector<Stretch<LeaderLaneState>> leaderLaneOf(const Snapshot& snapshot, TopicPartition partition);

} // namespace lab
