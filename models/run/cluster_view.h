#pragma once

#include "broker/kafka/config/cluster_config.h"
#include "broker/kafka/controller/election.h"
#include "broker/kafka/storage/partition_log.h"
#include "models/run/cluster_history.h"

#include <memory>
#include <optional>
#include <vector>

namespace lab {

// The brokers' part of a snapshot.

/// How long a past event counts as news, which the views show and the narration mentions.
inline constexpr Duration kRecentTime = std::chrono::seconds(20);

/// A table of partitions shows no more than this many. More are summed up, and reached by searching.
inline constexpr std::size_t kMostRowsListed = 100;

struct BrokerView {
    BrokerId id;
    BrokerCondition condition;
    Instant stateSince;
    /// Empty once the broker has been fenced.
    std::optional<Instant> sessionEnds;
    /// The broker still has a session, but as things stand no more heartbeats will arrive for it.
    bool isSilent = false;
    /// Can be true only in ZooKeeper mode.
    bool isController = false;
    /// The scenario's groups whose partition of __consumer_offsets this broker leads.
    std::vector<GroupId> coordinates;
    /// Counted over all partitions, as the controller does.
    LeaderBalance balance;
    /// These are counted over ClusterView::partitions, which leaves out most of __consumer_offsets.
    std::int64_t leadsOnView = 0;
    std::int64_t replicasOnView = 0;
    std::int64_t outOfSyncOnView = 0;
};

struct ReplicaView {
    /// How much is known of the replica. In a real cluster, only leaders report their offsets.
    enum class Visibility {
        All,
        UpToWatermark,
        None,
    };

    BrokerId broker;
    Offset logStart = 0;
    Offset highWatermark = 0;
    Offset logEnd = 0;
    std::int64_t bytes = 0;
    /// The offset from which the replica has records that the latest leader lacks.
    std::optional<Offset> divergesAt;
    /// The replica's latest truncation, if that was within kRecentTime.
    std::optional<event::Truncated> recentTruncation;
    /// The replica's broker still acts as the leader, because it has not heard that it was replaced.
    bool isDeposed = false;
    Visibility visibility = Visibility::All;
};

struct ReplicatedPartition {
    TopicPartition id;
    /// In the order of the assignment, without the replicas that their brokers have yet to create.
    std::vector<ReplicaView> replicas;

    /// The replica on that broker; null if it has none.
    const ReplicaView* on(std::optional<BrokerId> broker) const;

    /// The offsets [first, second) that show how the replicas differ: the ends of the logs, and a little
    /// before.
    std::pair<Offset, Offset> offsetsOnView() const;
};

/// One replica, down to its records.
struct LogView {
    TopicPartition partition;
    BrokerId broker;
    PartitionLog log;
    Offset highWatermark = 0;
    /// The records of __share_group_state name topics by their ids.
    std::shared_ptr<const Names> names;
};

struct ClusterView {
    std::shared_ptr<const ClusterConfig> config;
    /// In the order of their ids, which in a real cluster may be any numbers.
    std::vector<BrokerView> brokers;
    /// The partitions of the scenario's topics, and then those partitions of the internal topics that groups
    /// and transactional ids use.
    std::vector<ReplicatedPartition> partitions;
    /// When the controller next checks for partitions that are not led by their preferred leader.
    Instant nextBalance = kNever;
    /// The traffic of all the scenario's topics together.
    TopicTraffic traffic;
    ClusterHistory history;

    /// The broker's index in `brokers`.
    std::size_t columnOf(BrokerId id) const;
    const BrokerView& broker(BrokerId id) const { return brokers[columnOf(id)]; }
    /// Counts each broker's leaders and replicas among `partitions`, and stores the counts in `brokers`.
    void countReplicas(const MetadataImage& metadata);
    /// Null for a partition that is not listed.
    const ReplicatedPartition* find(TopicPartition partition) const;
};

/// The replicas that are out of sync.
Brokers osrOf(const PartitionMetadata& partition);

class Run;
class World;
ClusterView viewCluster(const Run& run);
/// The log on `broker`, or the latest leader's log if no broker is given or it has no replica. Empty if there
/// is neither.
std::optional<LogView> viewLog(const World& world, TopicPartition partition, std::optional<BrokerId> broker);

} // namespace lab
