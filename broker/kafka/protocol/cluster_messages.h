#pragma once

#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/metadata_image.h"

namespace lab {

// The requests among brokers, the controller and ZooKeeper. Most need no answer, as the next image shows what
// came of them.

/// From the controller to each broker.
struct UpdateMetadataRequest {
    static constexpr std::string_view kApi = "UpdateMetadata";

    SharedImage image;

    void describe(auto& fields) const { fields("ControllerEpoch", image->controllerEpoch); }
};

/// Registers the broker's process, and renews its session. In ZooKeeper mode it stands for the ping.
struct BrokerHeartbeatRequest {
    static constexpr std::string_view kApi = "BrokerHeartbeat";

    /// What the broker asks to be. It sends Fenced as it exits.
    BrokerStatus wanted = BrokerStatus::Active;

    void describe(auto& fields) const {
        fields("WantFence", wanted == BrokerStatus::Fenced);
        fields("WantShutDown", wanted == BrokerStatus::ShuttingDown);
    }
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

    void describe(auto& fields) const {
        for (const IsrProposal& proposal : refused) {
            fields(proposal.partition, "INELIGIBLE_REPLICA");
        }
    }
};

/// A leader may not change its ISR by itself.
struct AlterPartitionRequest {
    static constexpr std::string_view kApi = "AlterPartition";
    using Response = AlterPartitionResponse;

    std::vector<IsrProposal> proposals;

    void describe(auto& fields) const {
        for (const IsrProposal& proposal : proposals) {
            fields(proposal.partition, "NewIsr ", proposal.isr);
        }
    }
};

/// Asked for by a broker, with the cluster's default partitions and replication factor.
struct AutoCreateTopicsRequest {
    static constexpr std::string_view kApi = "CreateTopics";

    std::vector<TopicId> topics;

    void describe(auto& fields) const { fields("Topics", topics); }
};

/// What ZooKeeper's watches tell each broker: the nodes /brokers/ids and /controller, and the stored state.
struct WatchNotification {
    static constexpr std::string_view kApi = "ZooKeeper watch";

    BrokerRegistrations brokers;
    std::optional<BrokerId> controller;
    ControllerEpoch controllerEpoch;
    SharedImage stored;

    void describe(auto& fields) const { fields("/controller", controller); }
};

/// An attempt to create /controller in ZooKeeper.
struct ClaimControllerRequest {
    static constexpr std::string_view kApi = "ZooKeeper create";
};

struct StoreMetadataResponse {
    ErrorCode error = ErrorCode::None;
    SharedImage image;

    void describe(auto& fields) const { fields("ControllerEpoch", image->controllerEpoch); }
};

/// A controller writes each decision to ZooKeeper before it tells the brokers. A deposed one gets no answer.
struct StoreMetadataRequest {
    static constexpr std::string_view kApi = "ZooKeeper write";
    using Response = StoreMetadataResponse;

    SharedImage image;

    void describe(auto& fields) const { fields("ControllerEpoch", image->controllerEpoch); }
};

} // namespace lab
