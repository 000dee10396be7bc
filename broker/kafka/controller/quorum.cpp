#include "broker/kafka/controller/quorum.h"

#include "broker/kafka/controller/placement.h"

namespace lab {

void Quorum::handle(Context& context, const Delivery& delivery) {
    // The quorum opens no connections and sends no request that is answered, so only requests and timers
    // concern it.
    if (const auto* request = std::get_if<Request>(&delivery.content)) {
        handle(context, *request);
    } else if (const auto* due = std::get_if<Timer>(&delivery.content)) {
        handle(context, std::get<timer::Control>(*due));
    }
}

void Quorum::handle(Context& context, const Request& request) {
    if (const auto* change = std::get_if<ControllerRequest>(&request.body)) {
        controller_.handle(context, request.replyTo, *change);
        publish(context);
    } else if (sessions_.onHeartbeat(context, request.replyTo,
                                     std::get<BrokerHeartbeatRequest>(request.body))) {
        onBrokersChanged(context);
    }
}

void Quorum::handle(Context& context, timer::Control timer) {
    if (timer == timer::Control::BalanceLeaders) {
        controller_.onBalanceTimer(context);
        publish(context);
    } else if (timer == timer::Control::ElectUncleanly) {
        controller_.electUncleanly();
        publish(context);
    } else if (sessions_.onTimer(context)) {
        onBrokersChanged(context);
    }
}

void Quorum::onBrokersChanged(Context& context) {
    controller_.setBrokers(context, sessions_.registrations());
    publish(context);
}

void Quorum::publish(Context& context) {
    if (const SharedImage image = controller_.takeNewImage(context)) {
        store_.commit(context, image);
        // Brokers follow the metadata log even while they are fenced.
        for (const BrokerId broker : firstBrokers(context.cluster().brokers)) {
            context.send(nodeOf(broker), kUnanswered, UpdateMetadataRequest{image});
        }
    }
}

} // namespace lab
