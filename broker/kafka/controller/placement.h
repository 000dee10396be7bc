#pragma once

#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/protocol/metadata_image.h"

namespace lab {

/// Spreads a partition's replicas over `brokers` as Kafka's ZooKeeper mode does, but always starting from the
/// first broker instead of a random one. The preferred leader comes first.
/// Kafka: AdminUtils.assignReplicasToBrokers().
Brokers placeReplicas(std::int32_t partition, std::int32_t replicationFactor, const Brokers& brokers);

/// Places a partition that is created while the cluster runs. Brokers that are not active get a replica only
/// if the others are too few, which mostReplicas() allows only under KRaft or during a controlled shutdown.
Brokers placeNewReplicas(std::int32_t partition, std::int32_t replicationFactor,
                         const MetadataImage& cluster);

/// KRaft remembers a fenced broker. ZooKeeper forgets a broker when its session ends.
bool isRegistered(BrokerId broker, const MetadataImage& cluster, ControllerMode mode);

/// The highest replication factor that the controller accepts for new partitions just now.
std::int32_t mostReplicas(const MetadataImage& cluster, ControllerMode mode);

/// Returns the broker ids from 0 to `count` - 1.
Brokers firstBrokers(std::int32_t count);

} // namespace lab
