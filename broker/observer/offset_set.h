#pragma once

#include "broker/core/ids.h"

#include <map>

namespace lab {

/// A set of offsets, kept as the few ranges that readers of a log produce.
class OffsetSet {
public:
    /// Adds [from, to), and returns how many of those offsets were new.
    std::int64_t add(Offset from, Offset to);
    /// Removes `end` and all above it.
    void truncateTo(Offset end);

    std::int64_t size() const { return size_; }
    /// One past the highest offset.
    Offset end() const { return ranges_.empty() ? 0 : ranges_.rbegin()->second; }

private:
    /// Start to end. Ranges neither overlap nor touch.
    std::map<Offset, Offset> ranges_;
    std::int64_t size_ = 0;
};

} // namespace lab
