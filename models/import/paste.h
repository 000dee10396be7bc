#pragma once

#include "broker/config/config.h"
#include "broker/core/names.h"

#include <QStringList>

#include <map>
#include <set>

namespace lab {

// What Kafka's command-line tools have said about a cluster. Whatever they did not say is empty.

struct PastedMember {
    std::string id;
    std::string clientId;
    std::optional<std::string> instanceId;
    std::optional<std::vector<PartitionName>> partitions;
};

struct PastedGroup {
    /// In Kafka's words, as in "Stable" and "range".
    std::optional<std::string> state;
    std::optional<std::string> protocol;
    std::optional<std::int32_t> coordinator;
    bool usesConsumerProtocol = false;
    std::vector<PastedMember> members;
    /// Members that are counted but not listed, as the table of offsets leaves out idle ones.
    std::int64_t unlistedMembers = 0;
    std::map<PartitionName, Offset> committed;
    /// Those that the text names in connection with the group.
    std::set<std::string> topics;

    bool isRebalancing() const {
        return state && *state != "Stable" && *state != "Empty" && *state != "Dead";
    }
};

/// With the cluster's own broker ids, which may be any numbers.
struct PastedReplicas {
    std::optional<BrokerId> leader;
    Brokers replicas;
    Brokers isr;
};

struct PastedPartition {
    std::optional<Offset> logEnd;
    std::optional<PastedReplicas> replicas;
};

struct Paste {
    /// Empty for the usual one.
    std::string title;
    std::map<GroupId, PastedGroup> groups;
    std::map<PartitionName, PastedPartition> partitions;
    std::map<std::string, Config> topicConfigs;
    /// What had to be decided in reading it.
    QStringList assumptions;
};

} // namespace lab
