#pragma once

#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/metadata_image.h"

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
    ErrorCode error = ErrorCode::None;
    /// Those that would have added a broker which is not active.
    std::vector<IsrProposal> refused;
};

/// A leader may not change its ISR by itself.
struct AlterPartitionRequest {
    using Response = AlterPartitionResponse;

    std::vector<IsrProposal> proposals;
};

/// Asked for by a broker, with the cluster's default partitions and replication factor.
struct AutoCreateTopicsRequest {
    std::vector<TopicId> topics;
};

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
    ErrorCode error = ErrorCode::None;
    SharedImage image;
};

/// A controller writes each decision to ZooKeeper before it tells the brokers. A deposed one gets no answer.
struct StoreMetadataRequest {
    using Response = StoreMetadataResponse;

    SharedImage image;
};

} // namespace lab
