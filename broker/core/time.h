#pragma once

#include <chrono>

namespace lab {

using Duration = std::chrono::milliseconds;

/// The world's clock. It starts at zero and moves only when the world is advanced.
struct VirtualClock {};

using Instant = std::chrono::time_point<VirtualClock, Duration>;

inline constexpr Instant kStart{};
inline constexpr Instant kNever = Instant::max();

/// The first moment from `time` on that is a whole number of periods after the start.
constexpr Instant nextBeat(Instant time, Duration period) {
    return kStart + ((time - kStart + period - Duration(1)) / period * period);
}

constexpr double toSeconds(Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

constexpr double toSeconds(Instant instant) {
    return toSeconds(instant - kStart);
}

} // namespace lab
