#pragma once

#include "broker/core/group_type.h"
#include "broker/core/names.h"
#include "broker/kafka/config/config.h"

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
    /// How many partitions the member owns. A table of members may give this without naming them.
    std::optional<std::int64_t> partitionCount;
    /// The member speaks the classic protocol, in a KIP-848 group.
    bool isClassic = false;
    /// Each line number is that of the pasted text, or 0 if there is no text.
    int line = 0;
};

struct PastedGroup {
    /// In Kafka's words, as in "Stable" and "range".
    std::optional<std::string> state;
    std::optional<std::string> protocol;
    std::optional<std::int32_t> coordinator;
    /// Empty if the text does not show it.
    std::optional<GroupType> type;

    /// The epoch of a KIP-848 group. No tool prints a classic group's generation.
    std::optional<std::int64_t> epoch;
    std::vector<PastedMember> members;
    /// Members that are counted but not listed, as the table of offsets leaves out idle ones.
    std::int64_t unlistedMembers = 0;
    /// Whether the text has offsets, but nothing that shows whether anybody owns those partitions.
    bool areOwnersUnknown = false;
    /// A share group has start offsets instead.
    std::map<PartitionName, Offset> committed;
    std::map<PartitionName, int> linesOfOffsets;
    /// The line of the group's state.
    int line = 0;
    /// The topics that the text names in connection with the group.
    std::set<std::string> topics;

    bool hasMembers() const { return !members.empty() || unlistedMembers > 0; }
    /// The sum of the members' counts of partitions.
    std::int64_t countedPartitions() const {
        std::int64_t sum = 0;
        for (const PastedMember& member : members) {
            sum += member.partitionCount.value_or(0);
        }
        return sum;
    }
    bool isRebalancing() const {
        return state && *state != "Stable" && *state != "Empty" && *state != "Dead";
    }
};

/// A partition's leader and replicas, by the real cluster's broker ids, which may be any numbers.
struct PastedReplicas {
    std::optional<BrokerId> leader;
    Brokers replicas;
    Brokers isr;
    /// Kafka 4's eligible leader replicas, which have all committed records although they have left the ISR.
    std::optional<Brokers> elr;
    Brokers lastKnownElr;
    /// The replicas that a reassignment is still filling.
    Brokers adding;
    /// rpk prints no ISR, so every replica that is not offline is taken to be in it.
    bool isIsrAssumed = false;
    int line = 0;
};

struct PastedPartition {
    std::optional<Offset> logEnd;
    std::optional<PastedReplicas> replicas;
};

struct Paste {
    /// The title of the imported scenario. Empty for the default title.
    std::string title;
    std::map<GroupId, PastedGroup> groups;
    std::map<PartitionName, PastedPartition> partitions;
    std::map<std::string, Config> topicConfigs;
    std::map<std::string, std::int32_t> replicationFactors;
    /// Empty unless the text lists all brokers that are up.
    std::set<BrokerId> liveBrokers;
    /// The text has columns or fields that only the tools of Kafka 4 print.
    bool hasKafka4Output = false;
    /// What had to be assumed, or was left out, in reading the text.
    QStringList assumptions;
};

} // namespace lab
