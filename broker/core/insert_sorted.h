#pragma once

#include <algorithm>
#include <vector>

namespace lab {

/// Adds the value to a sorted list, unless the list has it already.
template <typename Value>
void insertSorted(std::vector<Value>& sorted, const Value& value) {
    const auto place = std::ranges::lower_bound(sorted, value);
    if (place == sorted.end() || *place != value) {
        sorted.insert(place, value);
    }
}

} // namespace lab
