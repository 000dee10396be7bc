#pragma once

#include "broker/kafka/protocol/data_messages.h"
#include "models/evidence/watch/admin_client.h"
#include "models/evidence/watch/cluster_observation.h"
#include "models/run/progress.h"

namespace lab {

/// Restores the log ends and commits of these partitions from `last`, because a lag is right only if both
/// figures are from the same moment. Returns the partitions restored: those for which `last` has a log end.
std::vector<PartitionName> keepLastLags(ClusterObservation& seen, const ClusterObservation& last,
                                        const std::set<PartitionName>& partitions);

/// Asks a real cluster for its state; one round of requests is called a look. If a broker does not answer,
/// the probe keeps that broker's previous answers, and marks them as stale.
///
/// cluster_probe.cpp asks about topics and logs, and cluster_probe_groups.cpp about groups.
class ClusterProbe {
    Q_DECLARE_TR_FUNCTIONS(ClusterProbe)

public:
    explicit ClusterProbe(const WatchTarget& target)
        : client_(target), groups_(target.groups), topics_(target.topics) {}

    /// Blocks for seconds if brokers are silent. Throws ClusterUnreachable if the cluster cannot be seen, or
    /// exceeds a limit.
    ClusterObservation look(const Progress& progress);

private:
    void readTopics();

    void readLogs(const std::vector<PartitionName>& partitions, LogEnd end);
    bool isWanted(const std::string& topic) const;

    /// The groups to describe, each with whether the cluster has listed it.
    std::map<GroupId, bool> listGroups();
    void describeGroups(const std::map<GroupId, bool>& groups);
    void takeDescription(const GroupId& id, bool isListed, rd_kafka_event_t* result);
    void takeMembers(const GroupId& id, const rd_kafka_ConsumerGroupDescription_t& description);
    void readCommits();
    void takeCommits(const GroupId& id, rd_kafka_event_t* result);
    void dropUnwantedGroups();

    /// Notes that `what` could not be seen for `name`, and why.
    void miss(const QString& what, const std::string& name, rd_kafka_resp_err_t error);
    void sumUpMisses();

    AdminClient client_;
    NameFilter groups_;
    NameFilter topics_;
    ClusterObservation last_;
    ClusterObservation seen_;
    /// The partitions whose log end or commit the current look has failed to get.
    std::set<PartitionName> incompletePartitions_;
    /// The names that each remark is about.
    std::map<QString, QStringList> misses_;
};

} // namespace lab
