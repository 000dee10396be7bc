#pragma once

#include "broker/kafka/node/context.h"
#include "broker/runtime/alarm.h"

namespace lab {

/// Which brokers count as alive. Silence is the only sign of a death.
class BrokerSessions {
public:
    /// All start out registered.
    explicit BrokerSessions(Context& context);

    // Each returns whether a registration has changed.
    bool onHeartbeat(Context& context, const ReplyTo& sender, const BrokerHeartbeatRequest& heartbeat);
    bool onTimer(Context& context);

    const BrokerRegistrations& registrations() const { return registrations_; }
    /// Empty for a broker that has no session.
    std::optional<Instant> sessionEnd(BrokerId broker) const;

private:
    struct Session {
        Instant ends;
        /// The latest process to have been turned away.
        Incarnation refused;
    };

    void watch(Context& context, Instant deadline);

    BrokerRegistrations registrations_;
    /// By BrokerId.
    std::vector<Session> sessions_;
    Alarm alarm_;
};

} // namespace lab
