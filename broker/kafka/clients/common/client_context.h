#pragma once

#include "broker/kafka/node/context.h"

#include <algorithm>

namespace lab {

/// A client's Context. A client runs all its loops after every delivery, and then sleeps until the earliest
/// moment that any of them asked about.
class ClientContext : public Context {
public:
    /// All clients of a process count their requests together, so that an answer fits only one of them.
    ClientContext(const Context& context, CorrelationId& nextCorrelation)
        : Context(context), nextCorrelation_(nextCorrelation) {}

    CorrelationId takeCorrelation() { return {nextCorrelation_.value++}; }
    /// Requests from now on have this id or a higher one.
    CorrelationId nextCorrelation() const { return nextCorrelation_; }

    /// If the moment has not come yet, the client runs again when it does.
    bool hasReached(Instant moment) {
        if (moment <= now()) {
            return true;
        }
        wakeAt(moment);
        return false;
    }

    void wakeAt(Instant moment) { nextWake_ = std::min(nextWake_, moment); }
    Instant nextWake() const { return nextWake_; }

    void reportError(ErrorCode error) { report(event::ClientError{self(), error}); }

private:
    CorrelationId& nextCorrelation_;
    Instant nextWake_ = kNever;
};

} // namespace lab
