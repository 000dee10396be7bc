#pragma once

#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/metadata_image.h"

namespace lab {

// The requests among brokers, the controller and ZooKeeper. Most get no answer here, as the next metadata
// image shows their outcome.
// Kafka: UpdateMetadataRequest, BrokerHeartbeatRequest (KIP-631) and AlterPartitionRequest (KIP-497).

/// The controller sends each new metadata image to the brokers.
struct UpdateMetadataRequest {
    static constexpr std::string_view kApi = "UpdateMetadata";

    SharedImage image;

    void describe(auto& fields) const { fields("ControllerEpoch", image->controllerEpoch); }
};

/// Registers the broker's process, and renews its session. In ZooKeeper mode it stands for the ZooKeeper
/// client's ping.
struct BrokerHeartbeatRequest {
    static constexpr std::string_view kApi = "BrokerHeartbeat";

    /// The status that the broker asks for. It asks for Fenced as it exits.
    BrokerStatus wanted = BrokerStatus::Active;
    /// What a new process says as it registers. Kafka: a PreviousBrokerEpoch of -1.
    bool followsUncleanShutdown = false;

    void describe(auto& fields) const {
        fields("WantFence", wanted == BrokerStatus::Fenced);
        fields("WantShutDown", wanted == BrokerStatus::ShuttingDown);
    }
};

struct IsrProposal {
    TopicPartition partition;
    /// The partition epoch that the proposal is based on. The controller ignores the proposal if the
    /// partition has changed since.
    PartitionEpoch partitionEpoch;
    Brokers isr;
};

struct AlterPartitionResponse {
    ErrorCode error = ErrorCode::None;
    /// The proposals that were refused because their ISR has a broker that is not active.
    std::vector<IsrProposal> refused;

    void describe(auto& fields) const {
        for (const IsrProposal& proposal : refused) {
            fields(proposal.partition, "INELIGIBLE_REPLICA");
        }
    }
};

/// A leader asks the controller to change the ISR, which it may not do by itself.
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

/// A broker asks the controller to create topics with the cluster's default partition count and replication
/// factor.
struct AutoCreateTopicsRequest {
    static constexpr std::string_view kApi = "CreateTopics";

    std::vector<TopicId> topics;

    void describe(auto& fields) const { fields("Topics", topics); }
};

/// What ZooKeeper's watches tell each broker: the znodes /brokers/ids and /controller, and the stored
/// metadata.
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

/// A controller writes each decision to ZooKeeper before it tells the brokers. A controller that has been
/// replaced gets no answer.
struct StoreMetadataRequest {
    static constexpr std::string_view kApi = "ZooKeeper write";
    using Response = StoreMetadataResponse;

    SharedImage image;

    void describe(auto& fields) const { fields("ControllerEpoch", image->controllerEpoch); }
};

} // namespace lab
