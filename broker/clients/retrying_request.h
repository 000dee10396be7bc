#pragma once

#include "broker/clients/client_context.h"

namespace lab {

/// The pacing of a request of which one is in flight at a time, with retry.backoff.ms after a failure.
class RetryingRequest {
public:
    explicit RetryingRequest(Duration backoff) : backoff_(backoff) {}

    bool maySend(ClientContext& context) const { return !inFlight_ && context.hasReached(notBefore_); }
    void onSent() { inFlight_ = true; }

    void onAnswer(const ClientContext& context, bool succeeded) {
        inFlight_ = false;
        notBefore_ = succeeded ? context.now() : context.now() + backoff_;
    }

private:
    Duration backoff_;
    bool inFlight_ = false;
    Instant notBefore_;
};

} // namespace lab
