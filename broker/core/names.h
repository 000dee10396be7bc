#pragma once

#include "broker/core/ids.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

inline constexpr std::string_view kOffsetsTopicName = "__consumer_offsets";
inline constexpr std::string_view kShareStateTopicName = "__share_group_state";
inline constexpr std::string_view kTransactionStateTopicName = "__transaction_state";

/// Whether it is an internal topic that a scenario cannot list. It may list __transaction_state, as an import
/// of a real cluster does.
constexpr bool isReservedTopic(std::string_view name) {
    return name == kOffsetsTopicName || name == kShareStateTopicName;
}

inline constexpr std::string_view kControllerName = "controller";
inline constexpr std::string_view kZooKeeperName = "zookeeper";

/// Interns names as dense ids, in order of first appearance.
template <typename DenseId>
class NameTable {
public:
    DenseId intern(std::string_view name) {
        const auto [entry, isNew] = ids_.try_emplace(std::string(name), idAt<DenseId>(names_.size()));
        if (isNew) {
            names_.emplace_back(name);
        }
        return entry->second;
    }

    std::optional<DenseId> find(std::string_view name) const {
        const auto entry = ids_.find(name);
        return entry == ids_.end() ? std::nullopt : std::optional(entry->second);
    }

    DenseId at(const std::string& name) const { return ids_.at(name); }
    const std::string& operator[](DenseId id) const { return names_[indexOf(id)]; }
    std::size_t size() const { return names_.size(); }

private:
    std::vector<std::string> names_;
    std::map<std::string, DenseId, std::less<>> ids_;
};

struct PartitionName {
    std::string topic;
    std::int32_t partition = 0;

    auto operator<=>(const PartitionName&) const = default;
};

struct Names {
    NameTable<TopicId> topics;
    NameTable<NodeId> nodes;
    /// The nodes that stand for real clients.
    std::set<NodeId> realNodes;
    /// The nodes from which the commands of a terminal send their requests.
    std::set<NodeId> terminals;

    bool isReal(NodeId node) const { return realNodes.contains(node); }

    /// The names that every cluster starts with: those of its internal topics.
    static Names ofNewCluster();
    /// The partition's name as Kafka writes it, such as "orders-0".
    std::string partition(TopicPartition partition) const;
    TopicPartition idOf(const PartitionName& name) const { return {topics.at(name.topic), name.partition}; }
    /// Empty if no topic has that name. The topic may still lack the partition.
    std::optional<TopicPartition> find(const PartitionName& name) const {
        return topics.find(name.topic) ? std::optional(idOf(name)) : std::nullopt;
    }
    /// The result has no duplicates.
    Partitions sortedIdsOf(const std::vector<PartitionName>& names) const;
    PartitionName nameOf(TopicPartition id) const { return {topics[id.topic], id.partition}; }
    /// Orders partitions by topic name, then number.
    void sort(Partitions& partitions) const;
};

/// The first of "name", "name#2", "name#3"... that `isFree` accepts.
template <typename Predicate>
std::string firstFreeName(const std::string& name, Predicate isFree) {
    std::string candidate = name;
    for (int number = 2; !isFree(candidate); ++number) {
        candidate = name + "#" + std::to_string(number);
    }
    return candidate;
}

std::string brokerName(BrokerId broker);

/// Whether Kafka allows this as the name of a topic.
bool isTopicName(std::string_view name);
/// The partition's name as Kafka writes it, such as "orders-0".
std::string nameOf(const PartitionName& partition);

/// Splits "audit-log-2" at its last dash.
std::optional<PartitionName> parsePartitionName(std::string_view text);

} // namespace lab
