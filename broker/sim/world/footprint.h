#pragma once

#include <cstddef>
#include <cstdint>

namespace lab {

class World;

/// Estimates the memory that a world's logs, events and undelivered messages take; nothing else in it can
/// grow. The figure is computed, and not asked of the operating system, so that a replay hits the limit at
/// the same moment.
class Footprint {
public:
    /// Is called after each step of the world. Measuring is slow, so most calls only count down to the next
    /// time.
    void onStep(const World& world) {
        if (--stepsToWait_ < 0) {
            measure(world);
        }
    }

    void measure(const World& world);
    std::int64_t bytes() const { return logBytes_ + eventBytes_ + messageBytes_; }

private:
    std::int64_t stepsToWait_ = 0;
    std::int64_t logBytes_ = 0;
    std::int64_t eventBytes_ = 0;
    std::int64_t messageBytes_ = 0;
    std::size_t countedEvents_ = 0;
};

} // namespace lab
