#pragma once

#include "broker/kafka/node/context.h"
#include "broker/runtime/alarm.h"

namespace lab {

/// Tracks which brokers count as alive. A crash shows only in that the broker's heartbeats stop.
/// Kafka: BrokerHeartbeatManager and ClusterControlManager (KIP-631), or ZooKeeper's sessions.
class BrokerSessions {
public:
    /// Every broker starts with a session, except those that the scenario has down at the start.
    explicit BrokerSessions(Context& context);

    // Both functions return whether a broker's registration has changed.
    bool onHeartbeat(Context& context, const ReplyTo& sender, const BrokerHeartbeatRequest& heartbeat);
    bool onTimer(Context& context);

    const BrokerRegistrations& registrations() const { return registrations_; }
    /// Empty for a broker that has no session.
    std::optional<Instant> sessionEnd(BrokerId broker) const;

private:
    struct Session {
        Instant ends;
        /// The broker's latest process whose registration was refused. It is kept so that each refusal is
        /// reported once.
        Incarnation refused;
    };

    void watch(Context& context, Instant deadline);

    BrokerRegistrations registrations_;
    /// Indexed by BrokerId.
    std::vector<Session> sessions_;
    Alarm alarm_;
};

} // namespace lab
