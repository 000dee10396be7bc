#pragma once

#include "broker/core/ids.h"
#include "broker/kafka/config/topic_config.h"

namespace lab {

enum class ControllerMode {
    Kraft,
    ZooKeeper,
};

/// How a replica finds the records that it must drop before it follows a leader.
enum class TruncationRule {
    /// The replica asks the leader where their logs diverge (KIP-101).
    ByLeaderEpoch,
    /// The replica drops all records above its own high watermark, as before Kafka 0.11.
    ToHighWatermark,
};

struct ClusterSpec {
    const KafkaVersion* kafka = &KafkaVersion::oldest();
    std::int32_t brokers = 3;
    ControllerMode controller = ControllerMode::Kraft;
    TruncationRule truncation = TruncationRule::ByLeaderEpoch;
    Config config;
    /// The brokers that are dead and fenced at time 0.
    Brokers down;
    /// Internal topics do not exist at time 0, and are created on first use, as in a new Kafka cluster.
    bool createsInternalTopicsLate = false;

    /// Reads the brokers' settings.
    ConfigReader reader() const { return {kafka->broker, config}; }
    bool operator==(const ClusterSpec&) const = default;
};

struct CoordinatorConfig {
    CoordinatorConfig(const ConfigReader& config, const KafkaVersion& kafka);

    bool allowsSessionTimeout(Duration timeout) const {
        return minSessionTimeout <= timeout && timeout <= maxSessionTimeout;
    }

    Duration initialRebalanceDelay;
    Duration minSessionTimeout;
    Duration maxSessionTimeout;
    std::size_t maxGroupSize;
    std::size_t maxConsumerGroupSize;
    Duration commitTimeout;
    Duration offsetsRetention;
    Duration retentionCheckInterval;
    /// Whether a group with members may change from the classic protocol to KIP-848, and back.
    bool allowsUpgrade = false;
    bool allowsDowngrade = false;
};

struct ControllerConfig {
    ControllerConfig(const ConfigReader& config, ControllerMode mode);

    /// The timeout of a broker's session with the KRaft controller or with ZooKeeper.
    Duration sessionTimeout;
    Duration heartbeatInterval;
    bool hasControlledShutdown;
    bool balancesLeaders;
    Duration balanceInterval;
    std::int64_t imbalancePercentage;
    bool createsTopics;
    std::int32_t defaultPartitions;
    std::int32_t defaultReplicationFactor;
};

struct ReplicationConfig {
    explicit ReplicationConfig(const ConfigReader& config);

    Duration maxLag;
    Duration fetchWait;
    std::int64_t fetchBytes;
    Duration fetchBackoff;
    Duration fetchTimeout;
    Duration checkpointInterval;
};

struct StorageConfig {
    explicit StorageConfig(const ConfigReader& config);

    Duration firstRetentionCheck;
    Duration retentionCheckInterval;
    bool hasCleaner;
    Duration cleanerInterval;
};

/// What an internal topic is created with.
struct InternalTopicConfig {
    /// `prefix` is what the keys of the topic's settings start with, such as "offsets.topic".
    InternalTopicConfig(const ClusterSpec& cluster, const std::string& prefix);

    std::int32_t partitions;
    /// Kafka's default of 3 is capped here at the number of brokers, so that a small cluster works without
    /// further settings. An explicit value is not capped, and if it is too high the topic cannot be created.
    std::int32_t replicationFactor;
};

/// Kafka: ShareGroupConfig and ShareCoordinatorConfig.
struct ShareConfig {
    explicit ShareConfig(const ClusterSpec& cluster);

    std::int16_t deliveryLimit;
    std::int64_t maxRecordLocks;
    std::size_t maxGroupSize;
    Duration writeTimeout;
    InternalTopicConfig stateTopic;
    Config stateTopicSettings;
};

/// Kafka: TransactionLogConfig and TransactionStateManagerConfig.
struct TransactionConfig {
    explicit TransactionConfig(const ClusterSpec& cluster);

    Duration maxTimeout;
    Duration timeoutCheckInterval;
    InternalTopicConfig stateTopic;
    Config stateTopicSettings;
};

/// The settings that all brokers start with. Those that change during a run are in the metadata; see
/// DynamicBrokerConfig. Kafka: KafkaConfig.
struct ClusterConfig {
    explicit ClusterConfig(const ClusterSpec& spec);

    bool isBroker(NodeId node) const { return node != kMetadataNode && brokerAt(node).value < brokers; }
    /// The node from which a scenario's actions are sent to the cluster.
    NodeId administrator() const { return NodeId{brokers + 1}; }
    NodeId firstClient() const { return NodeId{brokers + 2}; }

    const KafkaVersion* kafka;
    std::int32_t brokers;
    Brokers downAtStart;
    ControllerMode mode;
    TruncationRule truncation;
    CoordinatorConfig coordinator;
    InternalTopicConfig offsetsTopic;
    ControllerConfig controller;
    ReplicationConfig replication;
    StorageConfig storage;
    TransactionConfig transactions;
    /// Empty in a version without share groups.
    std::optional<ShareConfig> share;
    /// The brokers' settings as the scenario gives them, without the defaults.
    Config settings;

    // Set only in a run that real clients take part in.
    /// The gateway is the one node that stands for all real clients that are not members of a group. Real
    /// members get nodes of their own, with higher ids.
    std::optional<NodeId> gateway;
    /// The Unix time at which the run started. Adding it to a simulated time gives the timestamp that a
    /// record carries.
    Duration unixTimeAtStart{};
};

} // namespace lab
