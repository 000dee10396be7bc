#include "broker/kafka/controller/zookeeper.h"

#include "broker/core/overloaded.h"
#include "broker/kafka/controller/placement.h"

namespace lab {

void ZooKeeper::handle(Context& context, const Delivery& delivery) {
    // ZooKeeper opens no connections and sends no request that is answered, so only requests and timers
    // concern it.
    if (const auto* request = std::get_if<Request>(&delivery.content)) {
        handle(context, *request);
    } else if (const auto* due = std::get_if<Timer>(&delivery.content)) {
        handle(context, std::get<timer::Control>(*due));
    }
}

void ZooKeeper::handle(Context& context, const Request& request) {
    if (const auto* ping = std::get_if<BrokerHeartbeatRequest>(&request.body)) {
        if (sessions_.onHeartbeat(context, request.replyTo, *ping)) {
            onBrokersChanged(context);
        }
        return;
    }
    // A broker that knows of no controller sends its controller requests to this node, which ignores them.
    if (std::holds_alternative<ControllerRequest>(request.body)) {
        return;
    }
    const Overloaded route{
        [&](const ClaimControllerRequest&) { claim(context, brokerAt(request.replyTo.node)); },
        [&](const StoreMetadataRequest& write) {
            if (controller_ && write.image->controllerEpoch == epoch_) {
                store_.commit(context, write.image);
                context.reply(request.replyTo, StoreMetadataResponse{.image = write.image});
            }
        },
    };
    std::visit(route, std::get<ZooKeeperRequest>(request.body));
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
    // /controller is an ephemeral znode: it is deleted when the session of the broker that created it ends.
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
