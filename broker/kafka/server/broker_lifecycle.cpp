#include "broker/kafka/server/broker.h"

namespace lab {

namespace {

using namespace std::chrono_literals;

/// kStartTime passes between the start of the process and its first heartbeat. kExitTime passes between
/// handing over its partitions and its end.
constexpr Duration kStartTime = 1s;
constexpr Duration kExitTime = 1s;
/// A broker that cannot reach the controller shuts down regardless after this long.
constexpr Duration kShutdownTimeout = 5min;
constexpr CorrelationId kBrokerHeartbeat{-2};

} // namespace

Broker::Broker(Context& context, const SharedImage& image, Replicas replicas)
    : replicas_(context, std::move(replicas)) {
    if (!image->isActive(brokerAt(context.self()))) {
        end(context, ProcessState::Killed);
        return;
    }
    coordinator_.start(context);
    transactionCoordinator_.start(context);
    if (image->controller == brokerAt(context.self())) {
        candidate_.becomeController(context, *image, image->controllerEpoch);
    }
    applyImage(context, image);
    // Real brokers do not start at the same moment, so each gets a random phase for its heartbeats. The time
    // from a kill to the end of the session therefore depends on the seed.
    const auto interval = static_cast<std::int32_t>(context.cluster().controller.heartbeatInterval.count());
    context.setTimerIn(Duration(context.random().below(interval)), timer::Lifecycle::Heartbeat);
}

void Broker::signal(Context& context, ProcessSignal signal) {
    const Process::Duty duty = context.signalProcess(process_, signal);
    if (duty == Process::Duty::Die) {
        wasShutDownUncleanly_ = true;
        end(context, ProcessState::Killed);
    } else if (duty == Process::Duty::Close) {
        stop(context);
    } else if (duty == Process::Duty::Start) {
        start(context);
    }
}

void Broker::cutPower(Context& context, Instant flushedUntil) {
    signal(context, ProcessSignal::Kill);
    replicas_.loseUnflushed(context, flushedUntil);
}

void Broker::start(Context& context) {
    replicas_ = ReplicaManager(context, replicas_.releaseReplicas());
    coordinator_.start(context);
    transactionCoordinator_.start(context);
    shareCoordinator_.start();
    context.enterState(process_, ProcessState::Starting);
    context.setTimerIn(kStartTime, timer::Lifecycle::Heartbeat);
}

void Broker::stop(Context& context) {
    context.enterState(process_, ProcessState::Closing);
    const bool handsOver = isListening_ && context.cluster().controller.hasControlledShutdown;
    context.setTimerIn(handsOver ? kShutdownTimeout : 0s, timer::Lifecycle::Exit);
    if (handsOver && isServing()) {
        sendHeartbeat(context, BrokerStatus::ShuttingDown);
    }
}

void Broker::exit(Context& context) {
    replicas_.saveHighWatermarks();
    // ZooKeeper's client always closes its session. KRaft's controller is told only in a controlled shutdown.
    if (context.cluster().mode == ControllerMode::ZooKeeper ||
        context.cluster().controller.hasControlledShutdown) {
        sendHeartbeat(context, BrokerStatus::Fenced);
    }
    end(context, ProcessState::Closed);
}

void Broker::end(Context& context, ProcessState state) {
    isListening_ = false;
    candidate_ = {};
    verifications_ = {};
    persister_ = {};
    shareOffsetsTasks_ = {};
    sharePartitions_ = {};
    const bool startsAgain = context.endProcess(process_, state);
    context.closeConnections();
    if (startsAgain) {
        start(context);
    }
}

void Broker::applyImage(Context& context, const SharedImage& image) {
    const BrokerRegistration& own = image->brokers[indexOf(brokerAt(context.self()))];
    // An image in which the broker's previous process is still registered does not apply to this process.
    if (own.incarnation != context.incarnation() || image->version <= replicas_.image()->version) {
        return;
    }
    wasShutDownUncleanly_ = false;
    const Partitions deleted = image->deletedSince(*replicas_.image());
    const Partitions changed = replicas_.applyImage(context, image);
    coordinator_.onPartitionsChanged(context, replicas_, changed);
    coordinator_.onPartitionsDeleted(context, replicas_, deleted);
    transactionCoordinator_.onPartitionsChanged(context, replicas_, changed);
    if (context.cluster().share) {
        ShareContext inShare = shareContextIn(context);
        shareCoordinator_.onPartitionsChanged(context, replicas_, changed);
        sharePartitions_.onMetadataChanged(inShare);
    }
    if (process_.isClosing()) {
        if (own.status != BrokerStatus::Active) {
            context.setTimerIn(kExitTime, timer::Lifecycle::Exit);
        }
    } else if (!std::exchange(isListening_, true)) {
        context.enterState(process_, ProcessState::Running);
    }
}

void Broker::onLifecycleTimer(Context& context, timer::Lifecycle timer) {
    if (timer == timer::Lifecycle::Exit) {
        exit(context);
        return;
    }
    sendHeartbeat(context, process_.isClosing() ? BrokerStatus::ShuttingDown : BrokerStatus::Active);
    context.setTimerIn(context.cluster().controller.heartbeatInterval, timer);
}

void Broker::sendHeartbeat(Context& context, BrokerStatus wanted) const {
    context.abandon(kBrokerHeartbeat);
    context.send(kMetadataNode, kBrokerHeartbeat, BrokerHeartbeatRequest{wanted, wasShutDownUncleanly_});
}

} // namespace lab
