#pragma once

#include "broker/kafka/node/context.h"

#include <algorithm>

namespace lab {

/// A client's Context. A client runs all its loops after every delivery, and then sleeps until the earliest
/// moment that any of them asked about.
class ClientContext : public Context {
public:
    explicit ClientContext(const Context& context) : Context(context) {}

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
    Instant nextWake_ = kNever;
};

} // namespace lab
