#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lab {

/// SplitMix64: eight bytes of state to copy, and the same numbers on every platform.
class Random {
public:
    /// Each name has its own stream, so that adding a node does not disturb the others.
    Random(std::uint64_t seed, std::string_view name);

    std::uint64_t next();
    /// A number from 0 to `bound` - 1.
    std::int32_t below(std::int32_t bound);
    /// A version 4 UUID in its usual text form.
    std::string uuid();

private:
    std::uint64_t state_;
};

} // namespace lab
