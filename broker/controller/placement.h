#pragma once

#include "broker/core/ids.h"

namespace lab {

/// The staggered placement that Kafka's ZooKeeper mode uses, started from the first of `brokers`. The
/// preferred leader comes first.
Brokers placeReplicas(std::int32_t partition, std::int32_t replicationFactor, const Brokers& brokers);

/// Brokers 0, 1, 2...
Brokers firstBrokers(std::int32_t count);

} // namespace lab
