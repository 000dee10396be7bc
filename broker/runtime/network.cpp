#include "broker/runtime/network.h"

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
    return &delivery;
}

void Network::sendRequest(NodeId from, NodeId to, CorrelationId correlation, RequestBody&& body) {
    forwardRequest(from, to, {from, incarnationOf(from), correlation}, std::move(body));
}

void Network::forwardRequest(NodeId from, NodeId to, const ReplyTo& replyTo, RequestBody&& body) {
    send({from, to, nodes_[indexOf(to)].incarnation, Request{replyTo, std::move(body)}});
}

void Network::sendResponse(NodeId from, const ReplyTo& to, ResponseBody&& body) {
    send({from, to.node, to.incarnation, Response{from, to.correlation, std::move(body)}});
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

void Network::closeConnection(NodeId server, NodeId client, std::optional<CorrelationId> request) {
    transmit({server, client, incarnationOf(client), ConnectionClosed{request}});
}

void Network::closeConnections(NodeId server) {
    for (const auto& [one, other] : linksOf(server, std::nullopt)) {
        closeConnection(server, one == server ? other : one, std::nullopt);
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
    if (auto* request = std::get_if<Request>(&delivery.content)) {
        dropped_.push_back(std::move(*request));
    }
}

} // namespace lab
