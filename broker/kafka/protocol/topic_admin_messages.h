#pragma once

#include "broker/kafka/config/config_description.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/metadata_image.h"
#include "broker/kafka/protocol/topic_uuid.h"

#include <variant>

namespace lab {

// The requests by which an administrator looks at and changes topics, replicas and leaders.
// Kafka: CreateTopicsRequest, ElectLeadersRequest and others in common.requests.

struct CreateTopicResponse {
    ErrorCode error = ErrorCode::None;
    /// An explanation of the error, if there is more to say than its code.
    std::string message;
    TopicUuid id;
    std::int32_t partitions = -1;
    std::int32_t replicationFactor = -1;
    std::vector<ConfigEntry> config;

    void describe(auto& fields) const {
        fields("NumPartitions", partitions);
        fields("ReplicationFactor", replicationFactor);
    }
};

/// If `partitions` or `replicationFactor` is not set, the cluster's default applies.
struct CreateTopicRequest {
    static constexpr std::string_view kApi = "CreateTopics";
    using Response = CreateTopicResponse;

    TopicId topic;
    std::optional<std::int32_t> partitions;
    std::optional<std::int32_t> replicationFactor;
    /// The brokers of each partition. If given, they replace `partitions` and `replicationFactor`.
    std::vector<Brokers> replicas;
    Config config;
    /// The controller only says whether it would create the topic.
    bool validateOnly = false;

    void describe(auto& fields) const {
        fields("Name", topic);
        fields("NumPartitions", partitions.value_or(-1));
        fields("ReplicationFactor", replicationFactor.value_or(-1));
    }
};

struct DeleteTopicResponse {
    ErrorCode error = ErrorCode::None;
};

struct DeleteTopicRequest {
    static constexpr std::string_view kApi = "DeleteTopics";
    using Response = DeleteTopicResponse;

    TopicId topic;

    void describe(auto& fields) const { fields("Name", topic); }
};

struct CreatePartitionsResponse {
    ErrorCode error = ErrorCode::None;
    /// An explanation of the error, if there is more to say than its code.
    std::string message;

    void describe(auto& fields) const { fields("ErrorMessage", message.empty() ? "null" : message); }
};

struct CreatePartitionsRequest {
    static constexpr std::string_view kApi = "CreatePartitions";
    using Response = CreatePartitionsResponse;

    TopicId topic;
    std::int32_t total = 0;
    /// The brokers of each new partition. If it is empty, the controller places the replicas.
    std::vector<Brokers> replicas;
    bool validateOnly = false;

    void describe(auto& fields) const {
        fields("Name", topic);
        fields("Count", total);
    }
};

struct PartitionError {
    TopicPartition partition;
    ErrorCode error = ErrorCode::None;
};

struct AlterReassignmentsResponse {
    ErrorCode error = ErrorCode::None;
    /// One result for each of the request's moves, in the same order.
    std::vector<PartitionError> partitions;

    void describe(auto& fields) const {
        for (const PartitionError& result : partitions) {
            fields(result.partition, result.error);
        }
    }
};

/// Starts or cancels reassignments of partitions to other brokers (KIP-455).
struct AlterReassignmentsRequest {
    static constexpr std::string_view kApi = "AlterPartitionReassignments";
    using Response = AlterReassignmentsResponse;

    struct Move {
        TopicPartition partition;
        /// The replicas that the partition should end up with. If it is not set, the reassignment under way
        /// is cancelled.
        std::optional<Brokers> target;
        /// A limit on copying, in bytes a second. Kafka's request has no such field: its tool throttles
        /// through dynamic settings instead.
        std::optional<std::int64_t> throttle;
    };

    std::vector<Move> moves;

    void describe(auto& fields) const {
        for (const Move& move : moves) {
            fields(move.partition, "Replicas ", move.target);
        }
    }
};

struct ListReassignmentsResponse {
    struct Move {
        TopicPartition partition;
        Brokers replicas;
        Brokers adding;
        Brokers removing;
    };

    ErrorCode error = ErrorCode::None;
    std::vector<Move> moves;

    void describe(auto& fields) const {
        for (const Move& move : moves) {
            fields(move.partition, "Replicas ", move.replicas);
        }
    }
};

struct ListReassignmentsRequest {
    static constexpr std::string_view kApi = "ListPartitionReassignments";
    using Response = ListReassignmentsResponse;

    /// If it is not set, the request is about all partitions.
    std::optional<Partitions> partitions;

    void describe(auto& fields) const { fields("Topics", partitions); }
};

struct ElectLeadersResponse {
    ErrorCode error = ErrorCode::None;
    std::vector<PartitionError> partitions;

    void describe(auto& fields) const {
        for (const PartitionError& result : partitions) {
            fields(result.partition, result.error);
        }
    }
};

/// Asks the controller for a preferred or an unclean leader election (KIP-460).
struct ElectLeadersRequest {
    static constexpr std::string_view kApi = "ElectLeaders";
    using Response = ElectLeadersResponse;

    /// If it is not set, the request is about all partitions that need an election.
    std::optional<Partitions> partitions;
    /// If true, a partition without a leader gets any active replica as its leader, even one outside the ISR.
    /// If false, the preferred leader is elected.
    bool isUnclean = false;

    void describe(auto& fields) const {
        fields("ElectionType", isUnclean ? "1 (unclean)" : "0 (preferred)");
        fields("TopicPartitions", partitions);
    }
};

} // namespace lab
