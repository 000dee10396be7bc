#include "broker/kafka/protocol/metadata_image.h"

#include "broker/core/java.h"

#include <cstdlib>
#include <limits>

namespace lab {

PartitionCounts MetadataImage::partitionCounts(const std::set<TopicId>& wanted) const {
    PartitionCounts counts;
    for (const TopicId topic : wanted) {
        if (const std::int32_t count = partitionCount(topic); count > 0) {
            counts[topic] = count;
        }
    }
    return counts;
}

std::int32_t MetadataImage::partitionCount(TopicId topic) const {
    return indexOf(topic) < topics.size() ? static_cast<std::int32_t>(topics[indexOf(topic)]->size()) : 0;
}

Incarnation MetadataImage::incarnationOf(TopicId topic) const {
    const auto found = incarnations.find(topic);
    return found != incarnations.end() ? found->second : Incarnation();
}

const PartitionMetadata* MetadataImage::find(TopicPartition partition) const {
    if (partition.partition < 0 || partition.partition >= partitionCount(partition.topic)) {
        return nullptr;
    }
    return &(*topics[indexOf(partition.topic)])[static_cast<std::size_t>(partition.partition)];
}

std::optional<BrokerId> MetadataImage::leaderOf(TopicPartition partition) const {
    const PartitionMetadata* metadata = find(partition);
    return metadata != nullptr ? metadata->leader : std::nullopt;
}

Partitions MetadataImage::partitionsOf(const std::vector<TopicId>& topicIds) const {
    Partitions partitions;
    for (const TopicId topic : topicIds) {
        for (std::int32_t number = 0; number < partitionCount(topic); ++number) {
            partitions.push_back({topic, number});
        }
    }
    return partitions;
}

Partitions MetadataImage::partitions() const {
    return changedSince({});
}

Partitions MetadataImage::changedSince(const MetadataImage& earlier) const {
    Partitions changed;
    for (std::size_t index = 0; index < topics.size(); ++index) {
        if (index < earlier.topics.size() && earlier.topics[index] == topics[index]) {
            continue;
        }
        const auto topic = idAt<TopicId>(index);
        const bool isSameTopic = incarnationOf(topic) == earlier.incarnationOf(topic);
        for (const TopicPartition partition : partitionsOf({topic})) {
            const PartitionMetadata* before = isSameTopic ? earlier.find(partition) : nullptr;
            if (before == nullptr || before->partitionEpoch != find(partition)->partitionEpoch) {
                changed.push_back(partition);
            }
        }
    }
    return changed;
}

Partitions MetadataImage::deletedSince(const MetadataImage& earlier) const {
    std::vector<TopicId> deleted;
    for (const auto& [topic, incarnation] : incarnations) {
        if (incarnation != earlier.incarnationOf(topic)) {
            deleted.push_back(topic);
        }
    }
    return earlier.partitionsOf(deleted);
}

TopicPartition MetadataImage::offsetsPartitionOf(const GroupId& group) const {
    const std::int32_t existing = partitionCount(kOffsetsTopic);
    return {kOffsetsTopic,
            partitionForKey(group.value, existing > 0 ? existing : configuredOffsetsPartitions)};
}

std::optional<TopicPartition> MetadataImage::statePartitionOf(const TransactionalId& id) const {
    const std::int32_t count = partitionCount(kTransactionStateTopic);
    if (count == 0) {
        return std::nullopt;
    }
    return TopicPartition{kTransactionStateTopic, partitionForKey(id.value, count)};
}

std::optional<BrokerId> MetadataImage::coordinatorOf(const TransactionalId& id) const {
    const std::optional<TopicPartition> partition = statePartitionOf(id);
    return partition ? leaderOf(*partition) : std::nullopt;
}

std::int32_t partitionForKey(const std::string& key, std::int32_t partitions) {
    const std::int32_t hash = java::hashCode(key);
    // The lowest int has no absolute value, and Kafka takes it as 0.
    return (hash == std::numeric_limits<std::int32_t>::min() ? 0 : std::abs(hash)) % partitions;
}

} // namespace lab
