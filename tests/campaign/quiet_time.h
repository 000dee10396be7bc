#pragma once

#include "broker/sim/scenario/scenario.h"
#include "broker/sim/world/world.h"

namespace lab::test {

/// From a client to a broker, on to its followers, and back.
inline constexpr Duration kLongestRoundTrip{10};

/// When all timeouts that the last action may have started have had time to ring, one after the other.
Instant quietTimeEnd(const Scenario& scenario);

/// Whether that time leaves room for a replica to copy a log at so many bytes a second.
bool hasTimeToCopy(std::int64_t bytes, std::optional<std::int64_t> throttle);

/// Whether each of the brokers' timeouts is longer than what it waits for. If not, nothing ever comes to
/// rest.
bool hasWorkableTimeouts(const ClusterConfig& cluster);
/// The same for a consumer, and for what its coordinator does for it.
bool hasWorkableTimeouts(const ConsumerConfig& consumer, const ClusterConfig& cluster);

/// Whether that time has passed with all brokers up, nothing frozen or cut, and nothing being produced.
bool hasBeenQuiet(const Scenario& scenario, const World& world);

} // namespace lab::test
