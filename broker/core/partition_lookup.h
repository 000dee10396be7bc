#pragma once

#include "broker/core/ids.h"

#include <unordered_map>

namespace lab {

struct PartitionHash {
    std::size_t operator()(TopicPartition partition) const noexcept {
        constexpr std::size_t kOddStride = 1'000'003;
        return (indexOf(partition.topic) * kOddStride) + static_cast<std::size_t>(partition.partition);
    }
};

/// For the lookups that every record causes, where a tree of thousands of partitions misses the cache at each
/// level. Its order must never decide anything.
template <typename Value>
using PartitionLookup = std::unordered_map<TopicPartition, Value, PartitionHash>;

} // namespace lab
