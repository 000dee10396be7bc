#pragma once

#include "broker/core/ids.h"

#include <map>

namespace lab {

/// A set of offsets, kept as the few ranges that readers of a log produce.
class OffsetSet {
public:
    /// Adds [from, to), and returns how many of those offsets were new.
    std::int64_t add(Offset from, Offset to);
    struct Extent {
        std::int64_t size = 0;
        /// One past the highest offset.
        Offset end = 0;
    };

    /// Of the offsets below `limit`.
    Extent below(Offset limit) const;

private:
    /// Start to end. Ranges neither overlap nor touch.
    std::map<Offset, Offset> ranges_;
    std::int64_t size_ = 0;
};

} // namespace lab
