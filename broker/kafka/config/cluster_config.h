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
    /// It asks the leader where their logs diverge.
    ByLeaderEpoch,
    /// It drops all above its own high watermark, as before Kafka 0.11.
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

    /// Reads the brokers' settings.
    ConfigReader reader() const { return {kafka->broker, config}; }
    bool operator==(const ClusterSpec&) const = default;
};

struct CoordinatorConfig {
    explicit CoordinatorConfig(const ConfigReader& config);

    Duration initialRebalanceDelay;
    Duration minSessionTimeout;
    Duration maxSessionTimeout;
    std::size_t maxGroupSize;
    Duration consumerSessionTimeout;
    Duration consumerHeartbeatInterval;
    std::size_t maxConsumerGroupSize;
    Duration commitTimeout;
    Duration offsetsRetention;
    Duration retentionCheckInterval;
};

struct ControllerConfig {
    ControllerConfig(const ConfigReader& config, ControllerMode mode);

    /// Of a broker, with the KRaft controller or with ZooKeeper.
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

/// What __consumer_offsets is created with.
struct OffsetsTopicConfig {
    explicit OffsetsTopicConfig(const ClusterSpec& cluster);

    std::int32_t partitions;
    /// Kafka's default of 3 is capped at the number of brokers, so that a small cluster just works. An
    /// explicit value is not, and if it is too high the topic cannot exist.
    std::int32_t replicationFactor;
};

/// The settings that all brokers share. They never change during a run. Kafka: KafkaConfig.
struct ClusterConfig {
    explicit ClusterConfig(const ClusterSpec& spec);

    bool isBroker(NodeId node) const { return node != kMetadataNode && brokerAt(node).value < brokers; }
    /// The node from which a scenario's actions are sent to the cluster.
    NodeId administrator() const { return NodeId{brokers + 1}; }
    NodeId firstClient() const { return NodeId{brokers + 2}; }
    bool isReal(NodeId node) const { return gateway && node >= *gateway; }

    const KafkaVersion* kafka;
    std::int32_t brokers;
    Brokers downAtStart;
    ControllerMode mode;
    TruncationRule truncation;
    CoordinatorConfig coordinator;
    OffsetsTopicConfig offsetsTopic;
    ControllerConfig controller;
    ReplicationConfig replication;
    StorageConfig storage;
    /// As the scenario gives them.
    Config settings;

    // Only in a run that real clients take part in.
    /// It stands for those that are not members of a group. The members' nodes follow it.
    std::optional<NodeId> gateway;
    /// What the wall clock read at time 0. It makes the timestamps in records Unix times.
    Duration unixTimeAtStart{};
};

} // namespace lab
