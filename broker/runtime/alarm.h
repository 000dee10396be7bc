#pragma once

#include "broker/core/time.h"

namespace lab {

/// Lets many moving deadlines share one timer. Timers cannot be cancelled, so the owner sets one only when
/// this says so, and checks all its deadlines whenever it rings.
class Alarm {
public:
    /// Whether a timer must be set for `deadline`, because none rings by then.
    bool needsTimerFor(Instant deadline) {
        if (deadline >= ringsAt_) {
            return false;
        }
        ringsAt_ = deadline;
        return true;
    }

    /// Whether a timer that fired at `now` is the one that counts, rather than one that was overtaken.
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
