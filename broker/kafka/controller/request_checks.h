#pragma once

#include "broker/kafka/node/context.h"
#include "broker/kafka/protocol/config_messages.h"

namespace lab {

/// An error, with the sentence by which Kafka's controller explains it. Kafka: ApiError.
struct ApiError {
    ErrorCode error = ErrorCode::None;
    std::string message;
};

/// Tells why the controller would refuse an administrator's request, or ErrorCode::None. Kafka: the
/// validation in ReplicationControlManager.
class RequestChecks {
public:
    RequestChecks(const MetadataImage& image, const ClusterConfig& cluster)
        : image_(image), mode_(cluster.mode), config_(cluster.controller), kafka_(*cluster.kafka) {}

    ApiError check(const CreateTopicRequest& request, const Names& names) const;
    ErrorCode check(const DeleteTopicRequest& request) const { return checkUserTopicExists(request.topic); }
    ApiError check(const CreatePartitionsRequest& request, const Names& names) const;
    ApiError check(const AlterConfigsRequest& request, const Names& names) const;
    ErrorCode checkReassignment(TopicPartition partition, const Brokers& target) const;
    ErrorCode checkCancellation(TopicPartition partition) const;
    ErrorCode checkElection(TopicPartition partition, bool isUnclean) const;

    /// Another topic whose name differs only in "." and "_". Kafka refuses that, as both topics would get
    /// the same name in its metrics.
    std::optional<TopicId> findCollision(TopicId topic, const Names& names) const;
    std::int32_t partitionCountOf(const CreateTopicRequest& request) const;
    std::int32_t replicationFactorOf(const CreateTopicRequest& request) const;

private:
    ErrorCode checkUserTopicExists(TopicId topic) const;
    ApiError checkPlacement(std::int64_t partitions, std::int32_t replicationFactor) const;
    ApiError checkRoomFor(std::int64_t partitions) const;
    ApiError checkBrokerConfig(const ConfigChange& change, bool isForAllBrokers) const;
    bool exists(BrokerId broker) const;
    bool isKnown(BrokerId broker) const;
    bool areDistinctBrokers(const Brokers& brokers) const;
    ApiError checkAssignment(const std::vector<Brokers>& partitions, std::size_t replicationFactor) const;
    bool canBeLed(const Brokers& replicas) const;

    const MetadataImage& image_;
    ControllerMode mode_;
    const ControllerConfig& config_;
    const KafkaVersion& kafka_;
};

} // namespace lab
