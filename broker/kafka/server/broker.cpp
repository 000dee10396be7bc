#include "broker/kafka/server/broker.h"

#include "broker/core/overloaded.h"

#include <algorithm>

namespace lab {

void Broker::handle(Context& context, Delivery& delivery) {
    const Overloaded handOver{
        [&](ConnectionClosed closed) {
            if (process_.isUp()) {
                replicas_.onConnectionClosed(context, brokerAt(delivery.from), closed);
            }
        },
        [&](OneOf<Request, Response, Timer> auto& content) { handle(context, content); },
    };
    std::visit(handOver, delivery.content);
    coordinator_.completeWrites(context, replicas_);
}

void Broker::handle(Context& context, const Request& request) {
    const auto* fromClient = std::get_if<ClientRequest>(&request.body);
    if (fromClient != nullptr && !isListening_) {
        context.closeConnection(request.replyTo);
        context.observer().onRequestDropped(request, context.self());
        return;
    }
    const Overloaded handOver{
        [&](const ClientRequest& body) { route(context, request.replyTo, body); },
        [&](const UpdateMetadataRequest& body) { applyImage(context, body.image); },
        [&](const WatchNotification& body) { candidate_.handle(context, body); },
        [&](const ControllerRequest& body) { candidate_.handle(context, request.replyTo, body); },
        [](const OneOf<ZooKeeperRequest, BrokerHeartbeatRequest> auto&) { failOnUnexpectedMessage(); },
    };
    if (process_.isUp()) {
        std::visit(handOver, request.body);
    }
}

void Broker::handle(Context& context, Response& response) {
    const Overloaded handOver{
        [&](FetchResponse& body) {
            replicas_.handle(context, brokerAt(response.from), response.correlation, body);
        },
        [&](AlterPartitionResponse& body) { replicas_.handle(body); },
        [&](StoreMetadataResponse& body) { ControllerCandidate::handle(context, body); },
        [](auto&) { failOnUnexpectedMessage(); },
    };
    std::visit(handOver, response.body);
}

void Broker::handle(Context& context, const Timer& timer) {
    const Overloaded handOver{
        [&](const timer::GroupDeadline& due) { coordinator_.handle(context, replicas_, due); },
        [&](const timer::ExpireOffsets& due) { coordinator_.handle(context, replicas_, due); },
        [&](const timer::Lifecycle& due) { onLifecycleTimer(context, due); },
        [&](const timer::Control& due) { candidate_.handle(context, due); },
        [](const timer::Wake&) { failOnUnexpectedMessage(); },
        [&](const OneOf<timer::FetchWait, timer::FollowerWake, timer::Replication> auto& due) {
            replicas_.handle(context, due);
        },
    };
    std::visit(handOver, timer);
}

void Broker::route(Context& context, const ReplyTo& replyTo, const ClientRequest& request) {
    const Overloaded handOver{
        [&](const AlternativeOf<BrokerRequest> auto& body) {
            context.reply(replyTo, this->serve(context, body));
        },
        [&](const AlternativeOf<ReplicaManagerRequest> auto& body) {
            replicas_.handle(context, replyTo, body);
        },
        [&](const AlternativeOf<GroupCoordinatorRequest> auto& body) {
            coordinator_.handle(context, replicas_, replyTo, body);
        },
        [&](const AlternativeOf<ForwardedRequest> auto& body) {
            context.forward(image().controllerNode(), replyTo, ControllerRequest(body));
        },
    };
    std::visit(handOver, request);
}

} // namespace lab
