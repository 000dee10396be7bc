#pragma once

#include "broker/sim/scenario/scenario.h"
#include "broker/sim/world/world.h"

namespace lab::test {

/// The longest that a request takes from a client to a broker, on to the broker's followers, and back.
inline constexpr Duration kLongestRoundTrip{10};

/// The end of the quiet time, which is the period after the last action in which the cluster recovers. It is
/// long enough for all timeouts that the action may have started to expire, one after the other.
Instant quietTimeEnd(const Scenario& scenario);

/// Whether the quiet time is long enough for a replica to copy `bytes` at `throttle` bytes a second.
bool hasTimeToCopy(std::int64_t bytes, std::optional<std::int64_t> throttle);

/// Whether each of the brokers' timeouts is longer than what it waits for. If not, the cluster never settles.
bool hasWorkableTimeouts(const ClusterConfig& cluster);
/// Whether each timeout of the consumer, and of its coordinator, is longer than what it waits for.
bool hasWorkableTimeouts(const ConsumerConfig& consumer, const ClusterConfig& cluster);

/// Whether the quiet time has ended with workable timeouts, all brokers up, nothing frozen or cut, and
/// nothing being produced.
bool hasBeenQuiet(const Scenario& scenario, const World& world);

} // namespace lab::test
