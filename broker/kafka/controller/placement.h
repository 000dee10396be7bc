#pragma once

#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/protocol/metadata_image.h"

namespace lab {

/// The staggered placement that Kafka's ZooKeeper mode uses, started from the first of `brokers`. The
/// preferred leader comes first.
Brokers placeReplicas(std::int32_t partition, std::int32_t replicationFactor, const Brokers& brokers);

/// Places a partition that is created while the cluster runs. Brokers that are not active get a replica only
/// if the others are too few, which mostReplicas() allows only under KRaft or during a controlled shutdown.
Brokers placeNewReplicas(std::int32_t partition, std::int32_t replicationFactor,
                         const MetadataImage& cluster);

/// KRaft remembers a fenced broker. ZooKeeper forgets a broker when its session ends.
bool isRegistered(BrokerId broker, const MetadataImage& cluster, ControllerMode mode);

/// The highest replication factor that the controller accepts for new partitions just now.
std::int32_t mostReplicas(const MetadataImage& cluster, ControllerMode mode);

/// Brokers 0, 1, 2...
Brokers firstBrokers(std::int32_t count);

} // namespace lab
