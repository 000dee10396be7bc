#pragma once

#include "broker/kafka/node/context.h"

namespace lab {

/// Tells why the controller would refuse an administrator's request, or ErrorCode::None. Kafka: the
/// validation in ReplicationControlManager.
class RequestChecks {
public:
    RequestChecks(const MetadataImage& image, const ClusterConfig& cluster)
        : image_(image), mode_(cluster.mode), config_(cluster.controller) {}

    ErrorCode check(const CreateTopicRequest& request) const;
    ErrorCode check(const DeleteTopicRequest& request) const { return checkUserTopicExists(request.topic); }
    ErrorCode check(const CreatePartitionsRequest& request) const;
    ErrorCode checkReassignment(TopicPartition partition, const Brokers& target) const;
    ErrorCode checkCancellation(TopicPartition partition) const;
    ErrorCode checkElection(TopicPartition partition, bool isUnclean) const;

    /// Whether another topic's name differs only in "." and "_". Kafka refuses that, as both topics would get
    /// the same name in its metrics.
    bool collides(TopicId topic, const Names& names) const;
    std::int32_t partitionCountOf(const CreateTopicRequest& request) const;
    std::int32_t replicationFactorOf(const CreateTopicRequest& request) const;

private:
    ErrorCode checkUserTopicExists(TopicId topic) const;
    ErrorCode checkPlacement(std::int64_t partitions, std::int32_t replicationFactor) const;
    ErrorCode checkRoomFor(std::int64_t partitions) const;
    bool isKnown(BrokerId broker) const;
    bool areDistinctBrokers(const Brokers& brokers) const;
    bool arePlaceable(const std::vector<Brokers>& partitions, std::size_t replicationFactor) const;
    bool canBeLed(const Brokers& replicas) const;

    const MetadataImage& image_;
    ControllerMode mode_;
    const ControllerConfig& config_;
};

} // namespace lab
