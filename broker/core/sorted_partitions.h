#pragma once

#include "broker/core/ids.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace lab {

// Set arithmetic on sorted lists of partitions.

inline Partitions without(const Partitions& sorted, const Partitions& unwanted) {
    Partitions rest;
    std::ranges::set_difference(sorted, unwanted, std::back_inserter(rest));
    return rest;
}

inline Partitions together(const Partitions& sorted, const Partitions& more) {
    Partitions all;
    std::ranges::set_union(sorted, more, std::back_inserter(all));
    return all;
}

inline std::map<TopicId, std::vector<std::int32_t>> numbersByTopic(const Partitions& partitions) {
    std::map<TopicId, std::vector<std::int32_t>> topics;
    for (const TopicPartition partition : partitions) {
        topics[partition.topic].push_back(partition.partition);
    }
    return topics;
}

inline Partitions inOrder(Partitions partitions) {
    std::ranges::sort(partitions);
    return partitions;
}

} // namespace lab
