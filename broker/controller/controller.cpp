#include "broker/controller/controller.h"

#include <algorithm>

namespace lab {

namespace {

PartitionMetadata newPartition(const std::vector<BrokerId>& replicas) {
    return {.leader = replicas.front(), .replicas = replicas, .isr = replicas};
}

void grow(MetadataImage::Topic& topic, std::int32_t total, std::int32_t replicationFactor,
          std::int32_t brokers) {
    for (auto partition = static_cast<std::int32_t>(topic.size()); partition < total; ++partition) {
        topic.push_back(newPartition(placeReplicas(partition, replicationFactor, brokers)));
    }
}

std::shared_ptr<const MetadataImage::Topic> newTopic(const TopicSpec& spec, std::int32_t brokers) {
    MetadataImage::Topic topic;
    for (const std::vector<BrokerId>& replicas : spec.replicas) {
        topic.push_back(newPartition(replicas));
    }
    grow(topic, spec.partitions, spec.replicationFactor, brokers);
    return std::make_shared<const MetadataImage::Topic>(std::move(topic));
}

TopicSpec offsetsTopicOf(const ClusterSpec& cluster) {
    const ConfigReader config(Scope::Broker, cluster.config);
    const auto replicationFactor =
        static_cast<std::int32_t>(config.integer("offsets.topic.replication.factor"));
    return {
        .partitions = static_cast<std::int32_t>(config.integer("offsets.topic.num.partitions")),
        .replicationFactor = std::min(replicationFactor, cluster.brokers),
    };
}

} // namespace

std::vector<BrokerId> placeReplicas(std::int32_t partition, std::int32_t replicationFactor,
                                    std::int32_t brokers) {
    const std::int32_t leader = partition % brokers;
    const std::int32_t round = partition / brokers;
    std::vector<BrokerId> replicas{BrokerId{leader}};
    for (std::int32_t follower = 0; follower < replicationFactor - 1; ++follower) {
        replicas.push_back({(leader + 1 + ((round + follower) % (brokers - 1))) % brokers});
    }
    return replicas;
}

Controller::Controller(const Setup& setup) {
    MetadataImage image{.brokerCount = setup.cluster.brokers};
    image.topics.push_back(newTopic(offsetsTopicOf(setup.cluster), image.brokerCount));
    for (const TopicSpec& topic : setup.topics) {
        image.topics.push_back(newTopic(topic, image.brokerCount));
    }
    image_ = std::make_shared<const MetadataImage>(std::move(image));
}

ErrorCode Controller::checkCreatePartitions(TopicId topic, std::int32_t total) const {
    return total > image_->partitionCount(topic) ? ErrorCode::None : ErrorCode::InvalidPartitions;
}

void Controller::createPartitions(Context& context, TopicId topic, std::int32_t total) {
    MetadataImage image = *image_;
    MetadataImage::Topic partitions = *image.topics[indexOf(topic)];
    grow(partitions, total, static_cast<std::int32_t>(partitions.front().replicas.size()), image.brokerCount);
    image.topics[indexOf(topic)] = std::make_shared<const MetadataImage::Topic>(std::move(partitions));
    publish(context, std::move(image));
}

void Controller::publish(Context& context, MetadataImage image) {
    image_ = std::make_shared<const MetadataImage>(std::move(image));
    for (std::int32_t broker = 0; broker < image_->brokerCount; ++broker) {
        context.send(nodeOf(BrokerId{broker}), {}, UpdateMetadataRequest{image_});
    }
}

} // namespace lab
