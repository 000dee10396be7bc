#pragma once

#include "broker/core/time.h"

namespace lab {

/// Lets many changing deadlines share one timer. Timers cannot be cancelled, so the owner sets one only when
/// needsTimerFor() says so, and checks all its deadlines whenever rings() returns true.
class Alarm {
public:
    /// Whether the owner must set a timer for `deadline`, because no timer is due by then.
    bool needsTimerFor(Instant deadline) {
        if (deadline >= ringsAt_) {
            return false;
        }
        ringsAt_ = deadline;
        return true;
    }

    /// Whether the timer that fired at `now` is the current one. It is not if an earlier deadline has
    /// replaced it.
    bool rings(Instant now) {
        if (now < ringsAt_) {
            return false;
        }
        ringsAt_ = kNever;
        return true;
    }

private:
    Instant ringsAt_ = kNever;
};

} // namespace lab
