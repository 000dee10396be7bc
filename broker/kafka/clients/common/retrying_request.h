#pragma once

#include "broker/core/backoff.h"
#include "broker/kafka/clients/common/client_context.h"

namespace lab {

/// Paces a request that is sent repeatedly: one is in flight at a time, and the pause grows after each
/// failure. Kafka: RequestState.
class RetryingRequest {
public:
    explicit RetryingRequest(Backoff backoff) : backoff_(backoff) {}

    bool maySend(ClientContext& context) const { return !inFlight_ && context.hasReached(notBefore_); }
    void onSent() { inFlight_ = true; }

    void onAnswer(const ClientContext& context, bool succeeded) {
        inFlight_ = false;
        failures_ = succeeded ? 0 : failures_ + 1;
        notBefore_ = succeeded ? context.now() : context.now() + backoff_.after(failures_);
    }

    void forgetFailures() { failures_ = 0; }

private:
    Backoff backoff_;
    bool inFlight_ = false;
    std::int64_t failures_ = 0;
    Instant notBefore_;
};

} // namespace lab
