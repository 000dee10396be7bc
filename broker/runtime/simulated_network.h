#pragma once

#include "broker/runtime/delivery_queue.h"
#include "broker/runtime/links.h"

#include <optional>
#include <variant>

namespace lab {

/// A timer or a message on its way to a process. It is plain data, never a closure, so that a world can be
/// copied.
template <typename Timer, typename... Messages>
struct BasicDelivery {
    NodeId from;
    NodeId to;
    /// It reaches only this process of the node, and not a later one.
    Incarnation incarnation;
    std::variant<Timer, Messages...> content;
};

/// Carries messages and timers to processes, and keeps the clock. It does not look into either.
///
/// Links behave like TCP: they keep the order of messages, and what a cut link could not carry arrives once
/// it is healed.
template <typename Timer, typename... Messages>
class SimulatedNetwork {
public:
    using Delivery = BasicDelivery<Timer, Messages...>;

    /// A message takes the greater latency of its two ends.
    NodeId addNode(Duration latency) {
        nodes_.push_back({.latency = latency});
        return idAt<NodeId>(nodes_.size() - 1);
    }

    /// The new node has the latency and the cut links of `twin`.
    NodeId addNodeBeside(NodeId twin) {
        const NodeId added = addNode(nodes_[indexOf(twin)].latency);
        for (const NodeId other : nodesExcept(twin)) {
            links_.setCut(added, other, isCut(twin, other));
        }
        return added;
    }

    Instant now() const { return now_; }
    Instant nextDeliveryTime() const { return queue_.nextTime(); }
    /// Moves the clock to a moment that is not past the next delivery.
    void idleUntil(Instant time) { now_ = time; }

    void setTimer(NodeId node, Instant at, Timer&& timer) {
        queue_.push(std::max(at, now_), {node, node, incarnationOf(node), std::move(timer)});
    }

    Incarnation incarnationOf(NodeId node) const { return nodes_[indexOf(node)].incarnation; }

    /// Nothing that was meant for the process will reach the node's next one.
    void endProcess(NodeId node) {
        Node& ended = nodes_[indexOf(node)];
        ++ended.incarnation.value;
        ended.isFrozen = false;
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

    /// A frozen process gets its messages and timers when it thaws.
    void setFrozen(NodeId node, bool isFrozen) {
        nodes_[indexOf(node)].isFrozen = isFrozen;
        std::vector<Delivery> backlog = std::exchange(nodes_[indexOf(node)].backlog, {});
        // A process reads its sockets before it looks at the clock, so answers that came in time are not
        // timeouts.
        std::ranges::stable_partition(backlog, &isMessage);
        for (Delivery& delivery : backlog) {
            deliverNow(std::move(delivery));
        }
    }

    /// Without `other`, it cuts or heals the links to all other nodes.
    void setCut(NodeId node, std::optional<NodeId> other, bool isCut) {
        for (const NodeId end : other ? std::vector{*other} : nodesExcept(node)) {
            links_.setCut(node, end, isCut);
        }
        for (Delivery& delivery : std::exchange(stalled_, {})) {
            transmit(std::move(delivery));
        }
    }

    bool isCut(NodeId one, NodeId other) const { return links_.isCut(one, other); }
    bool hasCutLink(NodeId node) const { return links_.hasCutLink(node); }

    /// The messages that have turned out never to arrive, since the last call.
    std::vector<Delivery> takeDropped() { return std::exchange(dropped_, {}); }

protected:
    /// Moves the clock to the next delivery and returns it, valid until the next call. Returns null if its
    /// process is gone or frozen.
    Delivery* takeDue() {
        now_ = queue_.nextTime();
        Delivery& delivery = queue_.pop();
        Node& node = nodes_[indexOf(delivery.to)];
        if (delivery.incarnation != node.incarnation) {
            drop(delivery);
            return nullptr;
        }
        if (node.isFrozen) {
            node.backlog.push_back(std::move(delivery));
            return nullptr;
        }
        return &delivery;
    }

    /// Puts a message on its link.
    void transmit(Delivery&& message) {
        if (isCut(message.from, message.to)) {
            stalled_.push_back(std::move(message));
            return;
        }
        const Duration latency =
            std::max(nodes_[indexOf(message.from)].latency, nodes_[indexOf(message.to)].latency);
        queue_.push(now_ + latency, std::move(message));
    }

    /// For something that has reached its node already, and had to wait there.
    void deliverNow(Delivery&& delivery) { queue_.push(now_, std::move(delivery)); }

    /// Takes back messages that wait for a cut link.
    void eraseStalledIf(auto matches) { std::erase_if(stalled_, matches); }

    /// How many messages and timers are on their way, or wait for a link or a thaw.
    std::size_t undeliveredCount() const {
        std::size_t count = queue_.size() + stalled_.size();
        for (const Node& node : nodes_) {
            count += node.backlog.size();
        }
        return count;
    }

    std::vector<NodeId> nodesExcept(NodeId node) const {
        std::vector<NodeId> others;
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            if (index != indexOf(node)) {
                others.push_back(idAt<NodeId>(index));
            }
        }
        return others;
    }

private:
    struct Node {
        Duration latency{};
        Incarnation incarnation;
        bool isFrozen = false;
        /// What has arrived while it was frozen.
        std::vector<Delivery> backlog;
    };

    static bool isMessage(const Delivery& delivery) {
        return !std::holds_alternative<Timer>(delivery.content);
    }

    void drop(Delivery& delivery) {
        if (isMessage(delivery)) {
            dropped_.push_back(std::move(delivery));
        }
    }

    Instant now_;
    DeliveryQueue<Delivery> queue_;
    std::vector<Node> nodes_;
    Links links_;
    /// What is waiting for a cut link, in the order in which it was sent.
    std::vector<Delivery> stalled_;
    std::vector<Delivery> dropped_;
};

} // namespace lab
