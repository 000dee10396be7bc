#pragma once

#include <algorithm>

namespace lab {

/// C++23's std::ranges::contains.
template <typename Range, typename Value>
bool contains(Range&& range, const Value& value) {
    return std::ranges::find(range, value) != std::ranges::end(range);
}

} // namespace lab
