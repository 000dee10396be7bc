#include "broker/kafka/node/network.h"

#include <utility>

namespace lab {

Delivery* Network::takeNext() {
    Delivery* delivery = takeDue();
    return delivery != nullptr && reachesProcess(*delivery) ? delivery : nullptr;
}

bool Network::reachesProcess(Delivery& delivery) {
    if (const auto* request = std::get_if<Request>(&delivery.content)) {
        // A Produce with acks=0 gets no answer, so it does not mute its connection. Nor can it find the
        // connection muted, as the broker answers such a producer's other requests at once.
        const bool mutes = request->replyTo.connection && !request->isProduceWithoutAcks();
        return !mutes || connectionsOf(request->replyTo.node).muted.admit(delivery);
    }
    const auto* closed = std::get_if<ConnectionClosed>(&delivery.content);
    if (closed != nullptr && closed->isByClient) {
        connectionsOf(delivery.from).muted.onClosedByClient(*closed->connection);
    }
    return true;
}

void Network::sendRequest(NodeId from, NodeId to, const ReplyTo& replyTo, RequestBody&& body) {
    send({from, to, incarnationOf(to),
          Delivery::Content(std::in_place_type<Request>, replyTo, std::move(body))});
}

void Network::sendResponse(NodeId from, const ReplyTo& to, ResponseBody&& body) {
    send({from, to.node, to.incarnation,
          Delivery::Content(std::in_place_type<Response>, from, to.correlation, std::move(body))});
    if (!to.connection) {
        return;
    }
    if (std::optional<Delivery> next = connectionsOf(to.node).muted.onAnswered(*to.connection)) {
        deliverNow(std::move(*next));
    }
}

void Network::abandonRequest(NodeId client, CorrelationId correlation) {
    eraseStalledIf([&](const Delivery& delivery) {
        if (const auto* request = std::get_if<Request>(&delivery.content)) {
            return delivery.from == client && request->replyTo.correlation == correlation;
        }
        const auto* response = std::get_if<Response>(&delivery.content);
        return response != nullptr && delivery.to == client && response->correlation == correlation;
    });
}

void Network::closeAsClient(NodeId client, NodeId broker, ConnectionId connection) {
    transmit({client, broker, incarnationOf(broker),
              ConnectionClosed{.connection = connection, .isByClient = true}});
}

void Network::closeAsBroker(NodeId broker, const ReplyTo& client) {
    connectionsOf(client.node).muted.onClosedByBroker(*client.connection);
    transmit({broker, client.node, client.incarnation, ConnectionClosed{client.connection}});
}

void Network::closeConnections(NodeId broker) {
    for (const NodeId client : nodesExcept(broker)) {
        connectionsOf(client).muted.onBrokerEnded(broker);
        transmit({broker, client, incarnationOf(client), ConnectionClosed{}});
    }
}

std::size_t Network::pendingCount() const {
    std::size_t count = undeliveredCount();
    for (const Connections& connections : connections_) {
        count += connections.muted.waitingCount();
    }
    return count;
}

void Network::tap(std::set<NodeId> nodes) {
    tappedNodes_ = std::move(nodes);
    firstTappedNode_.reset();
    tapped_.clear();
}

Network::Connections& Network::connectionsOf(NodeId client) {
    if (indexOf(client) >= connections_.size()) {
        connections_.resize(indexOf(client) + 1);
    }
    return connections_[indexOf(client)];
}

void Network::send(Delivery&& message) {
    const bool isTapped = firstTappedNode_
                              ? std::max(message.from, message.to) >= *firstTappedNode_
                              : tappedNodes_.contains(message.from) && tappedNodes_.contains(message.to);
    if (isTapped) {
        tapped_.push_back(message);
    }
    transmit(std::move(message));
}

} // namespace lab
