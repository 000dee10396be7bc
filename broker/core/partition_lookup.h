#pragma once

#include "broker/core/ids.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace lab {

/// A hash table for the lookups that every request causes. Its values lie in one block, so a lookup misses
/// the CPU cache once, where the standard maps follow several pointers. Adding or erasing a partition may
/// move the other values.
template <typename Value>
class PartitionLookup {
public:
    /// Creates the value on first use.
    Value& operator[](TopicPartition partition) {
        if (Value* value = find(partition)) {
            return *value;
        }
        // A search ends at a free slot, so a quarter of them stay free.
        if (4 * ++size_ > 3 * slots_.size()) {
            grow();
        }
        return slots_[placeOf(partition)].emplace(partition, Value()).second;
    }

    /// Null if the table lacks the partition.
    Value* find(TopicPartition partition) { return findIn(*this, partition); }
    const Value* find(TopicPartition partition) const { return findIn(*this, partition); }
    Value& at(TopicPartition partition) { return slots_.at(placeOf(partition)).value().second; }
    const Value& at(TopicPartition partition) const { return slots_.at(placeOf(partition)).value().second; }
    bool contains(TopicPartition partition) const { return find(partition) != nullptr; }
    bool empty() const { return size_ == 0; }

    /// Returns whether the table had the partition.
    bool erase(TopicPartition partition) {
        if (!contains(partition)) {
            return false;
        }
        std::size_t place = placeOf(partition);
        slots_[place].reset();
        --size_;
        // The free slot would end the search for the entries behind it.
        for (place = after(place); slots_[place]; place = after(place)) {
            Slot entry = std::exchange(slots_[place], std::nullopt);
            slots_[placeOf(entry->first)] = std::move(entry);
        }
        return true;
    }

    /// The result is sorted.
    Partitions partitions() const {
        Partitions all;
        all.reserve(size_);
        for (const Slot& slot : slots_) {
            if (slot) {
                all.push_back(slot->first);
            }
        }
        std::ranges::sort(all);
        return all;
    }

private:
    using Slot = std::optional<std::pair<TopicPartition, Value>>;

    static auto* findIn(auto& table, TopicPartition partition) {
        auto* slot = table.slots_.empty() ? nullptr : &table.slots_[table.placeOf(partition)];
        return slot != nullptr && *slot ? &(*slot)->second : nullptr;
    }

    /// The partition's slot, or else the free slot in which it belongs.
    std::size_t placeOf(TopicPartition partition) const {
        // The golden ratio spreads out evenly spaced numbers, such as one broker's partitions.
        constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
        const std::uint64_t key =
            (indexOf(partition.topic) << 20) + static_cast<std::uint64_t>(partition.partition);
        std::size_t place = (((key * kGoldenRatio) >> 32) * slots_.size()) >> 32;
        // A table that has never been used has no slots at all.
        while (place < slots_.size() && slots_[place] && slots_[place]->first != partition) {
            place = after(place);
        }
        return place;
    }

    std::size_t after(std::size_t place) const { return place + 1 < slots_.size() ? place + 1 : 0; }

    void grow() {
        for (Slot& entry : std::exchange(slots_, std::vector<Slot>(2 * size_))) {
            if (entry) {
                slots_[placeOf(entry->first)] = std::move(entry);
            }
        }
    }

    std::vector<Slot> slots_;
    std::size_t size_ = 0;
};

} // namespace lab
