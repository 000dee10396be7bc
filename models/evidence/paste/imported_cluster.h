#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/evidence/paste/paste.h"

#include <QCoreApplication>

namespace lab {

/// Makes the brokers and topics of a scenario from a paste.
class ImportedCluster {
    Q_DECLARE_TR_FUNCTIONS(ImportedCluster)

public:
    /// Adds to `assumptions` whatever it has to make up. Throws InputError if the cluster exceeds a limit.
    static void build(const Paste& paste, Setup& setup, QStringList& assumptions);

private:
    ImportedCluster(const Paste& paste, Setup& setup, QStringList& assumptions)
        : paste_(paste), setup_(setup), assumptions_(assumptions) {}

    void addBrokers();
    std::set<BrokerId> findLiveBrokers() const;
    Brokers downAmong(const Brokers& brokers, const PastedReplicas& partition) const;
    BrokerId lastLeaderOf(const PartitionName& name, const PastedReplicas& offline);
    void addInternalTopic(const std::string& name, std::int32_t partitions);
    void addTopic(const std::string& name, std::int32_t partitions);
    void addReplicas(TopicSpec& topic, const PastedReplicas& pasted);
    void makeUpReplicas(TopicSpec& topic);
    void addConfig(TopicSpec& topic);
    void raiseLogEndsToCommits();
    void sumUp();
    void sumUpReplicas();
    void sumUpLogEnds();
    void notePartitions(const std::vector<PartitionName>& partitions, const QString& text);
    Brokers renumbered(const Brokers& pasted) const;

    const Paste& paste_;
    Setup& setup_;
    QStringList& assumptions_;
    /// Maps the real cluster's broker ids to the scenario's.
    std::map<BrokerId, BrokerId> brokers_;
    /// The brokers that are up, by their ids in the real cluster.
    std::set<BrokerId> alive_;
    // The partitions about which something has been assumed.

    std::vector<PartitionName> offlineWithoutIsr_;
    std::vector<PartitionName> revived_;
    std::vector<PartitionName> moving_;
    std::vector<PartitionName> keptOffDownBrokers_;
    std::vector<PartitionName> withoutEnds_;
    // The topics about which something has been assumed.
    QStringList undescribed_;
    QStringList withGaps_;
    QStringList withoutReplicas_;
    QStringList withoutIsrs_;
    QStringList droppedSettings_;
};

} // namespace lab
