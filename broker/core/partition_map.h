#pragma once

#include "broker/core/ids.h"

#include <vector>

namespace lab {

/// A value for each partition, found by indexing with the topic id and the partition number.
/// It suits a table of nearly all partitions. For a few of them, there is PartitionLookup.
template <typename Value>
class PartitionMap {
public:
    /// Creates the value on first use, which may invalidate references to the topic's other values.
    Value& operator[](TopicPartition partition) {
        return grownTo(grownTo(topics_, indexOf(partition.topic)),
                       static_cast<std::size_t>(partition.partition));
    }

    /// Returns a default value for a partition that has never been used.
    const Value& get(TopicPartition partition) const {
        static const Value kUnused{};
        const std::size_t topic = indexOf(partition.topic);
        const auto number = static_cast<std::size_t>(partition.partition);
        return topic < topics_.size() && number < topics_[topic].size() ? topics_[topic][number] : kUnused;
    }

private:
    template <typename Item>
    static Item& grownTo(std::vector<Item>& items, std::size_t index) {
        if (index >= items.size()) {
            items.resize(index + 1);
        }
        return items[index];
    }

    std::vector<std::vector<Value>> topics_;
};

} // namespace lab
