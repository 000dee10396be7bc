#pragma once

#include "broker/core/ids.h"
#include "broker/kafka/config/dynamic_broker_config.h"
#include "broker/kafka/config/group_config.h"
#include "broker/kafka/config/topic_config.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace lab {

/// The most partitions that a cluster may have, not counting those of internal topics.
inline constexpr std::int64_t kMaxPartitions = 200'000;

enum class BrokerStatus {
    Active,
    /// The broker is in a controlled shutdown, and has asked to hand over its partitions.
    ShuttingDown,
    /// The broker's session has ended.
    Fenced,
};

struct BrokerRegistration {
    BrokerStatus status = BrokerStatus::Active;
    /// The process that registered last.
    Incarnation incarnation;
    /// The process before that one did not shut down cleanly, so its logs may have lost their ends.
    bool followsUncleanShutdown = false;

    /// Whether the broker has come back from an unclean shutdown since it had the `earlier` registration.
    bool hasReturnedUncleanlySince(const BrokerRegistration& earlier) const {
        return followsUncleanShutdown && incarnation != earlier.incarnation;
    }
    bool operator==(const BrokerRegistration&) const = default;
};

/// Indexed by BrokerId.
using BrokerRegistrations = std::vector<BrokerRegistration>;

struct Reassignment {
    /// The replicas that the partition is to end up with.
    Brokers target;
    /// The target's replicas that the partition did not have before.
    Brokers adding;
    /// The rate, in bytes a second, at which a replica outside the ISR may copy the log.
    std::optional<std::int64_t> throttle;

    bool operator==(const Reassignment&) const = default;
};

/// Kafka: PartitionRegistration.
struct PartitionMetadata {
    std::optional<BrokerId> leader;
    LeaderEpoch leaderEpoch;
    PartitionEpoch partitionEpoch;
    /// The first replica is the preferred leader. During a reassignment the list has both the new and the old
    /// replicas.
    Brokers replicas;
    Brokers isr;
    /// Null unless a reassignment is under way.
    std::shared_ptr<const Reassignment> reassignment;
    /// The eligible leader replicas (KIP-966). They left the ISR when it was below min.insync.replicas, and
    /// the high watermark has stood still since, so they have every committed record.
    Brokers elr;
    /// The last leader of a partition that has none. It is kept only where there is an ELR.
    std::optional<BrokerId> lastLeader;

    /// The number of replicas. During a reassignment, it is the number that the partition will end up with.
    std::int32_t replicationFactor() const {
        return static_cast<std::int32_t>((reassignment ? reassignment->target : replicas).size());
    }

    /// Kafka does not ask for more in-sync replicas than the partition has replicas.
    bool isUnderMinIsr(std::size_t minimum) const { return isr.size() < std::min(minimum, replicas.size()); }

    bool operator==(const PartitionMetadata&) const = default;
};

/// The cluster as the controller described it at one moment. Images never change, so any number of brokers
/// and clients can hold the same one, or an older one. Kafka: MetadataImage.
struct MetadataImage {
    using Topic = std::vector<PartitionMetadata>;

    /// A later image has a higher version.
    std::int64_t version = 0;
    BrokerRegistrations brokers;
    /// In ZooKeeper mode, the broker that made the image.
    std::optional<BrokerId> controller;
    ControllerEpoch controllerEpoch;
    /// Indexed by TopicId. A topic that does not exist has no partitions, or lies beyond the end of the
    /// vector.
    std::vector<std::shared_ptr<const Topic>> topics;
    /// Indexed by TopicId, like `topics`. This is how a broker learns the settings of a topic.
    std::vector<std::shared_ptr<const TopicConfig>> configs;
    /// Null in an image that does not come from the lab's own controller.
    std::shared_ptr<const GroupConfigs> groupConfigs;
    std::shared_ptr<const DynamicBrokerConfig> brokerConfig = std::make_shared<const DynamicBrokerConfig>();
    /// How often each topic has been deleted. A topic that never was has no entry.
    std::map<TopicId, Incarnation> incarnations;
    /// offsets.topic.num.partitions. It maps groups to partitions while __consumer_offsets does not exist.
    std::int32_t configuredOffsetsPartitions = 1;

    /// The cluster's feature eligible.leader.replicas.version.
    bool hasElr = false;

    bool isActive(BrokerId broker) const { return brokers[indexOf(broker)].status == BrokerStatus::Active; }
    NodeId controllerNode() const { return controller ? nodeOf(*controller) : kMetadataNode; }

    /// Zero for a topic that does not exist.
    std::int32_t partitionCount(TopicId topic) const;
    /// Leaves out the topics that do not exist.
    PartitionCounts partitionCounts(const std::set<TopicId>& wanted) const;
    Incarnation incarnationOf(TopicId topic) const;
    /// The topic must exist, or be named in the scenario.
    const TopicConfig& configOf(TopicId topic) const { return *configs[indexOf(topic)]; }
    /// Null for a partition that does not exist.
    const PartitionMetadata* find(TopicPartition partition) const;
    std::optional<BrokerId> leaderOf(TopicPartition partition) const;
    Partitions partitionsOf(const std::vector<TopicId>& topicIds) const;
    /// The partitions of all topics, including __consumer_offsets.
    Partitions partitions() const;
    /// The partitions that are new or different since `earlier`.
    Partitions changedSince(const MetadataImage& earlier) const;
    /// The partitions in `earlier` whose topics have been deleted since, even if they have been created
    /// again.
    Partitions deletedSince(const MetadataImage& earlier) const;

    /// The partition of __consumer_offsets that holds a group's records. Its leader is the group's
    /// coordinator.
    TopicPartition offsetsPartitionOf(const GroupId& group) const;
    /// The same in __transaction_state for a transactional id. Empty while that topic does not exist.
    std::optional<TopicPartition> statePartitionOf(const TransactionalId& id) const;
    std::optional<BrokerId> coordinatorOf(const TransactionalId& id) const;
};

/// The partition of an internal topic to which a coordinator's key belongs.
std::int32_t partitionForKey(const std::string& key, std::int32_t partitions);

using SharedImage = std::shared_ptr<const MetadataImage>;

} // namespace lab
