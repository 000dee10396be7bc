#pragma once

#include "broker/kafka/clients/consumer/consumer_core.h"

namespace lab {

class ClassicMembership;

/// Keeps the member's session alive whatever the application is doing, and leaves the group on its behalf
/// if it stays away from poll() for too long.
class HeartbeatThread {
public:
    /// `leftPollAt` is empty while the application is inside poll().
    void run(ClientContext& context, ConsumerCore& core, ClassicMembership& membership,
             std::optional<Instant> leftPollAt);
    void handle(ClientContext& context, ConsumerCore& core, ClassicMembership& membership,
                CorrelationId request, ErrorCode error);

private:
    Instant nextBeat_;
    Instant answeredAt_;
};

} // namespace lab
