#include "broker/core/names.h"

#include "broker/core/java.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace lab {

Names Names::ofNewCluster() {
    Names names;
    names.topics.intern(kOffsetsTopicName);
    names.topics.intern(kShareStateTopicName);
    names.topics.intern(kTransactionStateTopicName);
    return names;
}

std::string Names::partition(TopicPartition partition) const {
    return topics[partition.topic] + "-" + std::to_string(partition.partition);
}

Partitions Names::sortedIdsOf(const std::vector<PartitionName>& names) const {
    std::set<TopicPartition> ids;
    for (const PartitionName& name : names) {
        ids.insert(idOf(name));
    }
    return {ids.begin(), ids.end()};
}

void Names::sort(Partitions& partitions) const {
    std::ranges::sort(partitions, [this](TopicPartition left, TopicPartition right) {
        if (left.topic == right.topic) {
            return left.partition < right.partition;
        }
        return java::less(topics[left.topic], topics[right.topic]);
    });
}

std::string brokerName(BrokerId broker) {
    return "broker-" + std::to_string(broker.value);
}

bool isTopicName(std::string_view name) {
    constexpr std::size_t kLongest = 249;
    constexpr std::string_view kLegal = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
    return !name.empty() && name.size() <= kLongest && name != "." && name != ".." &&
           name.find_first_not_of(kLegal) == std::string_view::npos;
}

std::string nameOf(const PartitionName& partition) {
    return partition.topic + "-" + std::to_string(partition.partition);
}

std::optional<PartitionName> parsePartitionName(std::string_view text) {
    const std::size_t dash = text.rfind('-');
    if (dash == std::string_view::npos || dash == 0) {
        return std::nullopt;
    }
    PartitionName name{.topic = std::string(text.substr(0, dash))};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + dash + 1, end, name.partition);
    if (error != std::errc() || stop != end) {
        return std::nullopt;
    }
    return name;
}

} // namespace lab
