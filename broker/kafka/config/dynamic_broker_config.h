#pragma once

#include "broker/kafka/config/cluster_config.h"

namespace lab {

inline constexpr std::string_view kLeaderRateKey = "leader.replication.throttled.rate";
inline constexpr std::string_view kFollowerRateKey = "follower.replication.throttled.rate";
// These two are settings of a topic. Each lists replicas as "partition:broker", or is "*" for all.
inline constexpr std::string_view kLeaderReplicasKey = "leader.replication.throttled.replicas";
inline constexpr std::string_view kFollowerReplicasKey = "follower.replication.throttled.replicas";

/// The settings that brokers have been given while they run. They override those that the brokers started
/// with. Kafka: DynamicBrokerConfig (KIP-226).
struct DynamicBrokerConfig {
    /// A cluster with eligible leader replicas stores min.insync.replicas as a default when it is formatted.
    static DynamicBrokerConfig ofNewCluster(const ClusterSpec& cluster);
    /// Whether the lab's brokers can take a new value of this setting while they run. They share the
    /// defaults of topics, so those can be set only for all of them.
    static bool isChangeable(const KafkaVersion& kafka, std::string_view key, bool isForAllBrokers);

    Config ownOf(BrokerId broker) const;
    /// The bytes a second that one of the two rate settings allows. Empty if the broker has no such limit.
    std::optional<std::int64_t> rateOf(BrokerId broker, std::string_view key) const;

    /// Whether any broker's replication is throttled.
    bool hasRates() const;

    /// For all brokers.
    Config defaults;
    /// A broker without settings of its own has no entry.
    std::map<BrokerId, Config> own;
};

} // namespace lab
