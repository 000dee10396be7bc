#include "broker/kafka/node/network.h"

#include <utility>

namespace lab {

NodeId Network::addNode(Duration latency) {
    nodes_.push_back({.latency = latency});
    return idAt<NodeId>(nodes_.size() - 1);
}

NodeId Network::addNodeBeside(NodeId other) {
    const NodeId added = addNode(nodes_[indexOf(other)].latency);
    for (const auto& [one, another] : linksOf(other, std::nullopt)) {
        if (isCut(one, another)) {
            cut(added, one == other ? another : one);
        }
    }
    return added;
}

Delivery* Network::takeNext() {
    now_ = queue_.nextTime();
    Delivery& delivery = queue_.pop();
    Node& node = nodes_[indexOf(delivery.to)];
    if (delivery.incarnation != node.incarnation) {
        drop(delivery);
        return nullptr;
    }
    if (node.frozen) {
        node.backlog.push_back(std::move(delivery));
        return nullptr;
    }
    return reachesProcess(delivery) ? &delivery : nullptr;
}

bool Network::reachesProcess(Delivery& delivery) {
    if (const auto* request = std::get_if<Request>(&delivery.content)) {
        // Without an answer to wait for, the broker reads on at once. Such a request never has to wait
        // either, as a broker holds none of the other requests that a producer with acks=0 sends.
        const bool mutes = request->replyTo.connection && !request->isProduceWithoutAcks();
        return !mutes || nodes_[indexOf(request->replyTo.node)].muted.admit(delivery);
    }
    const auto* closed = std::get_if<ConnectionClosed>(&delivery.content);
    if (closed != nullptr && closed->isByClient) {
        nodes_[indexOf(delivery.from)].muted.onClosedByClient(*closed->connection);
        return false;
    }
    return true;
}

void Network::sendRequest(NodeId from, NodeId to, const ReplyTo& replyTo, RequestBody&& body) {
    send({from, to, incarnationOf(to), Request{replyTo, std::move(body)}});
}

void Network::sendResponse(NodeId from, const ReplyTo& to, ResponseBody&& body) {
    send({from, to.node, to.incarnation, Response{from, to.correlation, std::move(body)}});
    if (!to.connection) {
        return;
    }
    if (std::optional<Delivery> next = nodes_[indexOf(to.node)].muted.onAnswered(*to.connection)) {
        queue_.push(now_, std::move(*next));
    }
}

void Network::setTimer(NodeId node, Instant at, Timer&& timer) {
    queue_.push(std::max(at, now_), {node, node, nodes_[indexOf(node)].incarnation, std::move(timer)});
}

void Network::abandonRequest(NodeId client, CorrelationId correlation) {
    std::erase_if(stalled_, [&](const Delivery& delivery) {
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
    nodes_[indexOf(client.node)].muted.onClosedByBroker(*client.connection);
    transmit({broker, client.node, client.incarnation, ConnectionClosed{client.connection}});
}

void Network::closeConnections(NodeId broker) {
    for (const auto& [one, other] : linksOf(broker, std::nullopt)) {
        const NodeId client = one == broker ? other : one;
        nodes_[indexOf(client)].muted.onBrokerEnded(broker);
        transmit({broker, client, incarnationOf(client), ConnectionClosed{}});
    }
}

void Network::endProcess(NodeId node) {
    Node& ended = nodes_[indexOf(node)];
    ++ended.incarnation.value;
    ended.frozen = false;
    for (Delivery& delivery : std::exchange(ended.backlog, {})) {
        drop(delivery);
    }
    for (Delivery& delivery : std::exchange(stalled_, {})) {
        if (delivery.from == node || delivery.to == node) {
            drop(delivery);
        } else {
            stalled_.push_back(std::move(delivery));
        }
    }
}

void Network::setFrozen(NodeId node, bool frozen) {
    nodes_[indexOf(node)].frozen = frozen;
    std::vector<Delivery> backlog = std::exchange(nodes_[indexOf(node)].backlog, {});
    // A process reads its sockets before it looks at the clock, so answers that came in time are not
    // timeouts.
    std::ranges::stable_partition(
        backlog, [](const Delivery& delivery) { return !std::holds_alternative<Timer>(delivery.content); });
    for (Delivery& delivery : backlog) {
        queue_.push(now_, std::move(delivery));
    }
}

void Network::cut(NodeId node, std::optional<NodeId> other) {
    for (const Link& link : linksOf(node, other)) {
        cutLinks_.insert(link);
    }
}

void Network::heal(NodeId node, std::optional<NodeId> other) {
    for (const Link& link : linksOf(node, other)) {
        cutLinks_.erase(link);
    }
    for (Delivery& delivery : std::exchange(stalled_, {})) {
        transmit(std::move(delivery));
    }
}

bool Network::isCut(NodeId one, NodeId other) const {
    return cutLinks_.contains(linkBetween(one, other));
}

bool Network::hasCutLink(NodeId node) const {
    return std::ranges::any_of(
        cutLinks_, [node](const Link& link) { return link.first == node || link.second == node; });
}

std::size_t Network::pendingCount() const {
    std::size_t count = queue_.size() + stalled_.size();
    for (const Node& node : nodes_) {
        count += node.backlog.size() + node.muted.waitingCount();
    }
    return count;
}

std::vector<Network::Link> Network::linksOf(NodeId node, std::optional<NodeId> other) const {
    if (other) {
        return {linkBetween(node, *other)};
    }
    std::vector<Link> links;
    links.reserve(nodes_.size());
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (index != indexOf(node)) {
            links.push_back(linkBetween(node, idAt<NodeId>(index)));
        }
    }
    return links;
}

void Network::send(Delivery&& delivery) {
    if (tappedNodes_.contains(delivery.from) && tappedNodes_.contains(delivery.to)) {
        tapped_.push_back(delivery);
    }
    transmit(std::move(delivery));
}

void Network::transmit(Delivery&& delivery) {
    if (isCut(delivery.from, delivery.to)) {
        stalled_.push_back(std::move(delivery));
        return;
    }
    const Duration latency =
        std::max(nodes_[indexOf(delivery.from)].latency, nodes_[indexOf(delivery.to)].latency);
    queue_.push(now_ + latency, std::move(delivery));
}

void Network::drop(Delivery& delivery) {
    if (std::holds_alternative<Request>(delivery.content)) {
        dropped_.push_back(std::move(delivery));
    }
}

} // namespace lab
