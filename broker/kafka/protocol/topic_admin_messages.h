#pragma once

#include "broker/kafka/config/config_description.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/metadata_image.h"
#include "broker/kafka/protocol/topic_uuid.h"

#include <variant>

namespace lab {

// The requests by which an administrator looks at and changes topics, replicas and leaders.

struct CreateTopicResponse {
    ErrorCode error = ErrorCode::None;
    /// It may say more about the error.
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

/// What is empty is left to the cluster's defaults.
struct CreateTopicRequest {
    static constexpr std::string_view kApi = "CreateTopics";
    using Response = CreateTopicResponse;

    TopicId topic;
    std::optional<std::int32_t> partitions;
    std::optional<std::int32_t> replicationFactor;
    /// The brokers of each partition, in the place of the two numbers.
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
};

struct CreatePartitionsRequest {
    static constexpr std::string_view kApi = "CreatePartitions";
    using Response = CreatePartitionsResponse;

    TopicId topic;
    std::int32_t total = 0;
    /// The brokers of each new partition; empty for the usual placement.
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
    /// In the order of the request's moves.
    std::vector<PartitionError> partitions;

    void describe(auto& fields) const {
        for (const PartitionError& result : partitions) {
            fields(result.partition, result.error);
        }
    }
};

/// KIP-455.
struct AlterReassignmentsRequest {
    static constexpr std::string_view kApi = "AlterPartitionReassignments";
    using Response = AlterReassignmentsResponse;

    struct Move {
        TopicPartition partition;
        /// If it is empty, the reassignment under way is cancelled.
        std::optional<Brokers> target;
        /// Kafka's tool sets this through the brokers' settings instead.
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

    /// If it is empty, all are meant.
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

/// KIP-460.
struct ElectLeadersRequest {
    static constexpr std::string_view kApi = "ElectLeaders";
    using Response = ElectLeadersResponse;

    /// If it is empty, all that need an election are meant.
    std::optional<Partitions> partitions;
    /// An unclean election gives a partition without a leader any replica that runs. The other kind elects
    /// the preferred leader.
    bool isUnclean = false;

    void describe(auto& fields) const {
        fields("ElectionType", isUnclean ? "1 (unclean)" : "0 (preferred)");
        fields("TopicPartitions", partitions);
    }
};

struct DescribeConfigsResponse {
    ErrorCode error = ErrorCode::None;
    std::vector<ConfigEntry> entries;

    void describe(auto& fields) const { fields("Configs", entries.size()); }
};

struct DescribeConfigsRequest {
    static constexpr std::string_view kApi = "DescribeConfigs";
    using Response = DescribeConfigsResponse;

    /// A broker describes no other broker than itself.
    std::variant<TopicId, BrokerId> resource;

    void describe(auto& fields) const {
        std::visit([&fields](auto id) { fields("ResourceName", id); }, resource);
    }
};

} // namespace lab
