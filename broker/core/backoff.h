#pragma once

#include "broker/core/time.h"

#include <algorithm>
#include <cstdint>

namespace lab {

/// A pause that doubles with each failure in a row. Kafka: ExponentialBackoff (KIP-580), without its jitter.
struct Backoff {
    Duration first{};
    Duration longest{};

    Duration after(std::int64_t failures) const {
        constexpr std::int64_t kMostDoublings = 30;
        return std::min(first * (1 << std::clamp<std::int64_t>(failures - 1, 0, kMostDoublings)), longest);
    }
};

} // namespace lab
