#pragma once

#include "models/evidence/paste/paste.h"

namespace lab {

/// One look at a real cluster.
struct Observation {
    /// What Kafka's own tools would print. A member's partitions are empty while its coordinator does not
    /// tell them.
    Paste state;
    /// Sorted.
    Brokers liveBrokers;
    std::map<PartitionName, Offset> logStarts;
    /// Only under KIP-848, by group and member id.
    std::map<std::pair<GroupId, std::string>, std::vector<PartitionName>> targets;
    /// Groups of which only the commits can be seen.
    std::set<GroupId> opaqueGroups;
    /// The members that own partitions of topics that are not chosen.
    std::set<std::pair<GroupId, std::string>> busyElsewhere;
    /// Whether some of it is as it was seen last, because a broker has not answered.
    bool isPartlyStale = false;
    /// What could not be seen this time, or is as it was seen last, and why.
    QStringList remarks;
};

} // namespace lab
