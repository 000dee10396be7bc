#include "broker/observer/offset_set.h"

#include <algorithm>
#include <iterator>

namespace lab {

std::int64_t OffsetSet::add(Offset from, Offset to) {
    auto next = ranges_.upper_bound(from);
    const bool extendsPrevious = next != ranges_.begin() && std::prev(next)->second >= from;
    const auto range = extendsPrevious ? std::prev(next) : ranges_.emplace_hint(next, from, from);

    std::int64_t known = range->second - range->first;
    range->second = std::max(range->second, to);
    while (next != ranges_.end() && next->first <= range->second) {
        known += next->second - next->first;
        range->second = std::max(range->second, next->second);
        next = ranges_.erase(next);
    }
    const std::int64_t added = range->second - range->first - known;
    size_ += added;
    return added;
}

void OffsetSet::truncateTo(Offset end) {
    while (this->end() > end) {
        auto& [from, to] = *ranges_.rbegin();
        size_ -= to - std::max(from, end);
        if (from < end) {
            to = end;
        } else {
            ranges_.erase(std::prev(ranges_.end()));
        }
    }
}

} // namespace lab
