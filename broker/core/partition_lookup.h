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

/// A hash map for the lookups that every record causes: a tree of thousands of partitions would miss the CPU
/// cache at each level. Its iteration order differs between platforms, so no result may depend on it.
template <typename Value>
using PartitionLookup = std::unordered_map<TopicPartition, Value, PartitionHash>;

} // namespace lab
