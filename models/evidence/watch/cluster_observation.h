#pragma once

#include "models/evidence/paste/paste.h"

namespace lab {

/// The result of one look at a real cluster, that is, of one round of requests for its state.
struct ClusterObservation {
    /// What Kafka's own tools would print. A member's partitions are empty while its coordinator does not
    /// tell them.
    Paste state;
    /// Sorted by id.
    Brokers liveBrokers;
    std::map<PartitionName, Offset> logStarts;
    /// The target assignments, by group and member id. Only KIP-848 groups have them.
    std::map<std::pair<GroupId, std::string>, std::vector<PartitionName>> targets;
    /// Groups of which only the commits can be seen.
    std::set<GroupId> opaqueGroups;
    /// The members that own partitions of topics which the user has not chosen to watch.
    std::set<std::pair<GroupId, std::string>> busyElsewhere;
    /// Whether some figures are carried over from an earlier look, because a broker has not answered.
    bool isPartlyStale = false;
    /// What could not be seen this time, or is carried over from an earlier look, and why.
    QStringList remarks;
};

} // namespace lab
