#pragma once

#include "broker/scenario/scenario.h"
#include "models/import/paste.h"

#include <QCoreApplication>

namespace lab {

/// Makes the brokers and topics of a scenario from a paste.
class ImportedCluster {
    Q_DECLARE_TR_FUNCTIONS(ImportedCluster)

public:
    /// It adds to `assumptions` whatever it has to make up. Throws InputError past a limit.
    static void build(const Paste& paste, Setup& setup, QStringList& assumptions);

private:
    ImportedCluster(const Paste& paste, Setup& setup, QStringList& assumptions)
        : paste_(paste), setup_(setup), assumptions_(assumptions) {}

    void addBrokers();
    void addOffsetsTopic(std::int32_t partitions);
    void addTopic(const std::string& name, std::int32_t partitions);
    void addReplicas(TopicSpec& topic, const PastedReplicas* pasted) const;
    void addConfig(TopicSpec& topic);
    void raiseLogEndsToCommits();
    void sumUp();
    Brokers renumbered(const Brokers& pasted) const;

    const Paste& paste_;
    Setup& setup_;
    QStringList& assumptions_;
    /// From the cluster's own ids to the scenario's.
    std::map<BrokerId, BrokerId> brokers_;
    // The topics about which something has been assumed.
    QStringList undescribed_;
    QStringList withGaps_;
    QStringList withoutEnds_;
    QStringList droppedSettings_;
};

} // namespace lab
