#include "broker/kafka/controller/broker_sessions.h"

namespace lab {

BrokerSessions::BrokerSessions(Context& context)
    : registrations_(static_cast<std::size_t>(context.cluster().brokers)),
      sessions_(registrations_.size(),
                {.ends = context.now() + context.cluster().controller.sessionTimeout}) {
    for (const BrokerId broker : context.cluster().downAtStart) {
        registrations_[indexOf(broker)].status = BrokerStatus::Fenced;
    }
    watch(context, sessions_.front().ends);
}

bool BrokerSessions::onHeartbeat(Context& context, const ReplyTo& sender,
                                 const BrokerHeartbeatRequest& heartbeat) {
    const BrokerId broker = brokerAt(sender.node);
    BrokerRegistration& registration = registrations_[indexOf(broker)];
    Session& session = sessions_[indexOf(broker)];
    if (registration.incarnation != sender.incarnation && sessionEnd(broker)) {
        if (std::exchange(session.refused, sender.incarnation) != sender.incarnation) {
            context.report(event::RegistrationRefused{broker});
        }
        return false;
    }
    session.ends = context.now() + context.cluster().controller.sessionTimeout;
    watch(context, session.ends);
    if (registration.status == heartbeat.wanted) {
        return false;
    }
    registration = {heartbeat.wanted, sender.incarnation, heartbeat.followsUncleanShutdown};
    context.report(event::BrokerStatusChanged{broker, registration.status});
    return true;
}

bool BrokerSessions::onTimer(Context& context) {
    if (!alarm_.rings(context.now())) {
        return false;
    }
    bool hasChanged = false;
    for (std::size_t index = 0; index < sessions_.size(); ++index) {
        const auto broker = idAt<BrokerId>(index);
        const Instant ends = sessionEnd(broker).value_or(kNever);
        // Periodic checks fence one broker at a time, each with its own elections.
        const bool mustWait = hasChanged && context.cluster().kafka->hasPeriodicControllerChecks;
        if (ends <= context.now() && !mustWait) {
            registrations_[index].status = BrokerStatus::Fenced;
            context.report(event::BrokerStatusChanged{
                .broker = broker, .status = BrokerStatus::Fenced, .hasTimedOut = true});
            hasChanged = true;
        } else if (ends != kNever) {
            watch(context, ends);
        }
    }
    return hasChanged;
}

std::optional<Instant> BrokerSessions::sessionEnd(BrokerId broker) const {
    const bool isFenced = registrations_[indexOf(broker)].status == BrokerStatus::Fenced;
    return isFenced ? std::nullopt : std::optional(sessions_[indexOf(broker)].ends);
}

void BrokerSessions::watch(Context& context, Instant deadline) {
    constexpr int kChecksPerSession = 8;
    if (const ClusterConfig& cluster = context.cluster(); cluster.kafka->hasPeriodicControllerChecks) {
        deadline =
            nextBeat(deadline, std::max(cluster.controller.sessionTimeout / kChecksPerSession, Duration(1)));
    }
    if (alarm_.needsTimerFor(deadline)) {
        context.setTimer(deadline, timer::Control::CheckSessions);
    }
}

} // namespace lab
