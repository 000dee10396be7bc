#pragma once

#include "broker/kafka/clients/consumer/consumer_core.h"

namespace lab {

class ClassicMembership;

/// Keeps the member's session alive whatever the application is doing. It leaves the group if the application
/// does not call poll() within max.poll.interval.ms. Kafka: AbstractCoordinator.HeartbeatThread (KIP-62).
class HeartbeatThread {
public:
    /// `leftPollAt` is when poll() last returned. It is empty while the application is inside poll().
    void run(ClientContext& context, ConsumerCore& core, ClassicMembership& membership,
             std::optional<Instant> leftPollAt);
    void handle(ClientContext& context, ConsumerCore& core, ClassicMembership& membership,
                CorrelationId request, ErrorCode error);

private:
    Instant nextBeat_;
    Instant answeredAt_;
};

} // namespace lab
