#include "broker/kafka/controller/zookeeper.h"

#include "broker/core/overloaded.h"
#include "broker/kafka/controller/placement.h"

namespace lab {

void ZooKeeper::handle(Context& context, const Request& request) {
    const Overloaded route{
        [&](const BrokerHeartbeatRequest& ping) {
            if (sessions_.onHeartbeat(context, request.replyTo, ping)) {
                onBrokersChanged(context);
            }
        },
        [&](const ClaimControllerRequest&) { claim(context, brokerAt(request.replyTo.node)); },
        [&](const StoreMetadataRequest& write) {
            if (controller_ && write.image->controllerEpoch == epoch_) {
                store_.commit(context, write.image);
                context.reply(request.replyTo, StoreMetadataResponse{write.image});
            }
        },
        [](const auto&) {},
    };
    std::visit(route, request.body);
}

void ZooKeeper::handle(Context& context, timer::Control /*timer*/) {
    if (sessions_.onTimer(context)) {
        onBrokersChanged(context);
    }
}

void ZooKeeper::claim(Context& context, BrokerId broker) {
    if (!controller_ && sessions_.sessionEnd(broker)) {
        controller_ = broker;
        ++epoch_.value;
        context.report(event::ControllerChanged{controller_});
        notifyWatchers(context);
    }
}

void ZooKeeper::onBrokersChanged(Context& context) {
    // /controller is an ephemeral node: it goes with its maker's session.
    if (controller_ && !sessions_.sessionEnd(*controller_)) {
        controller_.reset();
        context.report(event::ControllerChanged{});
    }
    notifyWatchers(context);
}

void ZooKeeper::notifyWatchers(Context& context) const {
    for (const BrokerId broker : firstBrokers(context.cluster().brokers)) {
        context.send(nodeOf(broker), kUnanswered,
                     WatchNotification{sessions_.registrations(), controller_, epoch_, store_.image()});
    }
}

} // namespace lab
