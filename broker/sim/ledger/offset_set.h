#pragma once

#include "broker/core/ids.h"

#include <map>

namespace lab {

/// A set of offsets, stored as ranges. Consumers read a log in order, so there are few ranges.
class OffsetSet {
public:
    /// Adds [from, to), and returns how many of those offsets were new.
    std::int64_t add(Offset from, Offset to);
    void eraseFrom(Offset first);

    struct Extent {
        std::int64_t size = 0;
        /// One past the highest offset.
        Offset end = 0;
    };

    /// The count and the end of the set's offsets that are below `limit`.
    Extent below(Offset limit) const;

    bool contains(Offset offset) const;
    /// How many of the offsets [from, to) the set has.
    std::int64_t countIn(Offset from, Offset to) const;
    std::int64_t size() const { return size_; }
    const std::map<Offset, Offset>& ranges() const { return ranges_; }

private:
    /// Maps the start of each range to its end. Ranges neither overlap nor touch.
    std::map<Offset, Offset> ranges_;
    std::int64_t size_ = 0;
};

} // namespace lab
