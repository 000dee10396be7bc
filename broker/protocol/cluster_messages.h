#pragma once

#include "broker/protocol/error_code.h"
#include "broker/protocol/metadata_image.h"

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

/// With the cluster's default partitions and replication factor.
struct CreateTopicsRequest {
    std::vector<TopicId> topics;
};

struct CreatePartitionsRequest {
    TopicId topic;
    std::int32_t total = 0;
};

struct AlterReassignmentRequest {
    TopicPartition partition;
    Brokers target;
    std::optional<std::int64_t> throttle;
};

/// Of the preferred leader, for every partition.
struct ElectLeadersRequest {};

/// What the controller is asked to do, wherever it runs.
using ControllerRequest = std::variant<AlterPartitionRequest, CreateTopicsRequest, CreatePartitionsRequest,
                                       AlterReassignmentRequest, ElectLeadersRequest>;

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
