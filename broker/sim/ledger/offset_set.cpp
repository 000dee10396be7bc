#include "broker/sim/ledger/offset_set.h"

#include <algorithm>
#include <iterator>
#include <ranges>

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

void OffsetSet::eraseFrom(Offset first) {
    size_ = below(first).size;
    ranges_.erase(ranges_.lower_bound(first), ranges_.end());
    if (!ranges_.empty()) {
        ranges_.rbegin()->second = std::min(ranges_.rbegin()->second, first);
    }
}

bool OffsetSet::contains(Offset offset) const {
    const auto after = ranges_.upper_bound(offset);
    return after != ranges_.begin() && offset < std::prev(after)->second;
}

std::int64_t OffsetSet::countIn(Offset from, Offset to) const {
    auto range = ranges_.upper_bound(from);
    if (range != ranges_.begin()) {
        --range;
    }
    std::int64_t count = 0;
    for (; range != ranges_.end() && range->first < to; ++range) {
        count += std::max<Offset>(std::min(range->second, to) - std::max(range->first, from), 0);
    }
    return count;
}

OffsetSet::Extent OffsetSet::below(Offset limit) const {
    Extent extent{.size = size_};
    // The search starts at the highest range, as the limit is seldom far below it.
    for (const auto& [from, to] : std::views::reverse(ranges_)) {
        extent.size -= to - std::clamp(limit, from, to);
        if (from < limit) {
            extent.end = std::min(to, limit);
            break;
        }
    }
    return extent;
}

} // namespace lab
