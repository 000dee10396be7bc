#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>
#include <QString>

namespace lab {

/// Says in a sentence or two what the brokers are doing, why, and which setting is responsible.
///
/// cluster_narration_losses.cpp tells of lost and truncated records.
class ClusterNarration {
    Q_DECLARE_TR_FUNCTIONS(ClusterNarration)

public:
    explicit ClusterNarration(const Snapshot& snapshot) : snapshot_(snapshot), cluster_(snapshot.cluster) {}

    /// What keeps records from flowing just now. Empty if nothing does.
    QString trouble() const;
    /// What has lately come of a failure or a reassignment. Empty if nothing has.
    QString news() const;
    /// How things stand, for when there is neither trouble nor news.
    QString routine() const;
    /// Why no group can have a coordinator. Empty if __consumer_offsets exists, or there is no group.
    QString missingOffsetsTopic() const;
    /// Empty if all replicas are in sync.
    QString underReplication() const;

private:
    // Each of these describes one situation, and is empty unless the cluster is in it.
    QString silentBroker() const;
    QString deposedLeader() const;
    QString offlinePartitions() const;
    QString tooFewInSync() const;
    QString laggingFollower() const;
    QString waitingClients() const;
    QString keylessRecords() const;
    QString refusedTopic() const;
    QString loss() const;
    QString truncation() const;
    QString reassignment() const;
    QString election() const;
    QString followerChange() const;

    QString imbalance() const;

    /// Whom a partition without a leader waits for, in a cluster that keeps an ELR.
    QString whoMayLead(TopicPartition id) const;
    /// The first of the brokers whose log of the partition still lacks what a power cut took.
    std::optional<BrokerId> firstWithPowerCut(TopicPartition partition, const Brokers& brokers) const;
    QString lossByPowerCut() const;
    static QString howElected(ElectionBasis basis);
    QString howToPreventLoss(TopicPartition partition) const;
    /// Empty unless the broker's latest process has ended in a power cut.
    QString powerCutOf(const BrokerView& broker) const;
    QString whySilent(const BrokerView& broker) const;
    QString costOfSilence(const BrokerView& broker) const;
    std::int64_t lostSinceItBegan(const event::RecordsLost& latest) const;

    /// The partitions on view that `matches` accepts, given their id and state.
    template <typename Predicate>
    Partitions partitionsWhere(Predicate matches) const;
    /// The latest event of that kind, if it is recent.
    template <typename Kind>
    const Event* recent() const {
        const std::size_t first = firstEventFrom(snapshot_.events, snapshot_.now - kRecentTime);
        for (std::size_t index = snapshot_.events.size(); index > first; --index) {
            if (snapshot_.events[index - 1].as<Kind>() != nullptr) {
                return &snapshot_.events[index - 1];
            }
        }
        return nullptr;
    }
    QString listOf(const Partitions& partitions) const;

    const Snapshot& snapshot_;
    const ClusterView& cluster_;
};

} // namespace lab
