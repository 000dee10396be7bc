#pragma once

#include "broker/kafka/node/context.h"

#include <algorithm>

namespace lab {

/// A client's Context. After every delivery a client checks all its pending work. It then sleeps until the
/// earliest moment that was passed to wakeAt() or hasReached().
class ClientContext : public Context {
public:
    /// All clients in one process share a counter of correlation ids, so that each answer matches only one
    /// client.
    ClientContext(const Context& context, CorrelationId& nextCorrelation)
        : Context(context), nextCorrelation_(nextCorrelation) {}

    CorrelationId takeCorrelation() { return {nextCorrelation_.value++}; }
    /// Requests from now on have this id or a higher one.
    CorrelationId nextCorrelation() const { return nextCorrelation_; }

    /// Whether `moment` has come. If it has not, the client is woken when it does.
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
