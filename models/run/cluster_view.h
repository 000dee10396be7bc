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

/// How long a past event stays on view, and the subject of the narration.
inline constexpr Duration kNewsTime = std::chrono::seconds(20);

/// A table of partitions shows no more than this many. More are summed up, and reached by searching.
inline constexpr std::size_t kMostRowsListed = 100;

struct BrokerView {
    BrokerId id;
    BrokerCondition condition;
    Instant stateSince;
    /// Empty once it has been fenced.
    std::optional<Instant> sessionEnds;
    /// It has a session, in which nothing more will be heard from it as things stand.
    bool isSilent = false;
    /// Only in ZooKeeper mode.
    bool isController = false;
    /// Those of the scenario's groups whose partition of __consumer_offsets it leads.
    std::vector<GroupId> coordinates;
    /// Over all partitions, as the controller counts.
    LeaderBalance balance;
    /// Of the cluster view's partitions, which leave out most of __consumer_offsets.
    std::int64_t leadsOnView = 0;
    std::int64_t replicasOnView = 0;
    std::int64_t outOfSyncOnView = 0;
};

struct ReplicaView {
    /// How much of it is known. Of a real cluster, only the leaders tell anything.
    enum class Sight {
        All,
        UpToWatermark,
        None,
    };

    BrokerId broker;
    Offset logStart = 0;
    Offset highWatermark = 0;
    Offset logEnd = 0;
    std::int64_t bytes = 0;
    /// From here on it has records that the latest leader lacks.
    std::optional<Offset> divergesAt;
    /// Its latest truncation, for as long as that is news.
    std::optional<event::Truncated> recentCut;
    /// Its broker runs and takes itself for the leader, having missed the news that it is not.
    bool isDeposed = false;
    Sight sight = Sight::All;
};

struct ReplicatedPartition {
    TopicPartition id;
    /// In the order of the assignment, less those that a broker has yet to create.
    std::vector<ReplicaView> replicas;

    /// Null if the broker has none.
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
};

struct ClusterView {
    std::shared_ptr<const ClusterConfig> config;
    /// In the order of their ids, which in a real cluster may be any numbers.
    std::vector<BrokerView> brokers;
    /// Those of the scenario's topics, and then the groups' partitions of __consumer_offsets.
    std::vector<ReplicatedPartition> partitions;
    /// When the controller next looks for displaced preferred leaders.
    Instant nextBalance = kNever;
    /// Of all the scenario's topics together.
    TopicTraffic traffic;
    ClusterHistory history;

    /// Its place among `brokers`.
    std::size_t columnOf(BrokerId id) const;
    const BrokerView& broker(BrokerId id) const { return brokers[columnOf(id)]; }
    /// Fills in the brokers' tallies of `partitions`.
    void countReplicas(const MetadataImage& metadata);
    /// Null for a partition that is not listed.
    const ReplicatedPartition* find(TopicPartition partition) const;
};

/// The replicas that are out of sync.
Brokers osrOf(const PartitionMetadata& partition);

class Run;
class World;
ClusterView viewCluster(const Run& run);
/// Without a broker, or if that has no replica, the latest leader's log. Empty if there is none.
std::optional<LogView> viewLog(const World& world, TopicPartition partition, std::optional<BrokerId> broker);

} // namespace lab
