#pragma once

#include "broker/kafka/config/config.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/metadata_image.h"

#include <variant>

namespace lab {

// The requests among brokers, the controller and ZooKeeper. Most need no answer, as the next image shows what
// came of them.

/// From the controller to each broker.
struct UpdateMetadataRequest {
    SharedImage image;
};

/// Registers the broker's process, and renews its session. In ZooKeeper mode it stands for the ping.
struct BrokerHeartbeatRequest {
    /// What the broker asks to be. It sends Fenced as it exits.
    BrokerStatus wanted = BrokerStatus::Active;
};

struct IsrProposal {
    TopicPartition partition;
    /// The state that the leader wants changed. The proposal is void once there is a later one.
    PartitionEpoch partitionEpoch;
    Brokers isr;
};

struct AlterPartitionResponse {
    /// Those that would have added a broker which is not active.
    std::vector<IsrProposal> refused;
};

/// A leader may not change its ISR by itself.
struct AlterPartitionRequest {
    std::vector<IsrProposal> proposals;
};

/// Asked for by a broker, with the cluster's default partitions and replication factor.
struct AutoCreateTopicsRequest {
    std::vector<TopicId> topics;
};

/// Asked for by an administrator. What is empty is left to the cluster's defaults.
struct CreateTopicRequest {
    TopicId topic;
    std::optional<std::int32_t> partitions;
    std::optional<std::int32_t> replicationFactor;
    /// Of each partition, in the place of the two numbers.
    std::vector<Brokers> replicas;
    Config config;
};

struct DeleteTopicRequest {
    TopicId topic;
};

struct CreatePartitionsRequest {
    TopicId topic;
    std::int32_t total = 0;
    /// Of each new partition; empty for the usual placement.
    std::vector<Brokers> replicas;
};

struct AlterReassignmentRequest {
    TopicPartition partition;
    Brokers target;
    std::optional<std::int64_t> throttle;
};

struct CancelReassignmentRequest {
    TopicPartition partition;
};

/// Of the preferred leader, for every partition.
struct ElectPreferredLeadersRequest {};

/// For one partition: of its preferred leader or, if it has no leader, of any replica that runs.
struct ElectLeaderRequest {
    TopicPartition partition;
    bool isUnclean = false;
};

/// What the controller is asked to do, wherever it runs.
using ControllerRequest =
    std::variant<AlterPartitionRequest, AutoCreateTopicsRequest, CreatePartitionsRequest, CreateTopicRequest,
                 DeleteTopicRequest, AlterReassignmentRequest, CancelReassignmentRequest,
                 ElectPreferredLeadersRequest, ElectLeaderRequest>;

/// What ZooKeeper's watches tell each broker: the nodes /brokers/ids and /controller, and the stored state.
struct WatchNotification {
    BrokerRegistrations brokers;
    std::optional<BrokerId> controller;
    ControllerEpoch controllerEpoch;
    SharedImage stored;
};

/// An attempt to create /controller in ZooKeeper.
struct ClaimControllerRequest {};

struct StoreMetadataResponse {
    SharedImage image;
};

/// A controller writes each decision to ZooKeeper before it tells the brokers. A deposed one gets no answer.
struct StoreMetadataRequest {
    SharedImage image;
};

} // namespace lab
