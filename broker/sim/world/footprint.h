#pragma once

#include <cstddef>
#include <cstdint>

namespace lab {

class World;

/// Roughly the memory that a world's logs, events and undelivered messages take, which are all that can grow.
/// It is worked out, and not asked of the system, so that a replay stops at the same moment.
class Footprint {
public:
    /// It measures anew only now and then.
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
