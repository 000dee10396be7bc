#pragma once

#include "models/evidence/watch/watched_group.h"

#include <QCoreApplication>

namespace lab {

/// Turns observations of a real cluster into the snapshots that the views show, with events for what has
/// changed.
class WatchHistory {
    Q_DECLARE_TR_FUNCTIONS(WatchHistory)

public:
    explicit WatchHistory(std::shared_ptr<const Scenario> scenario) : scenario_(std::move(scenario)) {}

    SharedSnapshot add(Instant at, ClusterObservation seen);
    /// Adds a stale snapshot for a look at the cluster that has failed. An earlier look must have succeeded.
    SharedSnapshot addFailure(Instant at, const QString& trouble);
    /// Adds a stale snapshot for a look that is taking too long. If the previous look has failed, its cause
    /// is still shown.
    SharedSnapshot addDelay(Instant at);

private:
    SharedImage imageOf(const ClusterObservation& seen);
    void forgetOldGroups();
    void reportChanges(const MetadataImage& after);
    void updateBrokers(const ClusterObservation& seen, const SharedImage& image);
    ClusterView viewCluster(const ClusterObservation& seen, const std::vector<GroupView>& groups) const;
    ReplicatedPartition viewReplicas(const ClusterObservation& seen, TopicPartition id) const;
    SharedSnapshot snapshot() const;

    std::shared_ptr<const Scenario> scenario_;
    WatchRecord record_;
    std::shared_ptr<const Names> names_ = std::make_shared<const Names>();
    SharedImage image_ = std::make_shared<const MetadataImage>();
    /// Every broker that has ever been named.
    std::map<BrokerId, BrokerCondition> brokers_;
    ChunkedList<ClusterSpan> spans_;
    std::map<GroupId, WatchedGroup> groups_;
    RealClusterStatus realCluster_;
};

} // namespace lab
