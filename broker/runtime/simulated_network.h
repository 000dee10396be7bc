#pragma once

#include "broker/runtime/delivery_queue.h"
#include "broker/runtime/links.h"
#include "broker/runtime/pool.h"

#include <optional>
#include <variant>

namespace lab {

/// A timer or a message on its way to a process. It is plain data, never a closure, so that a world can be
/// copied.
template <typename Timer, typename... Messages>
struct BasicDelivery {
    using Content = std::variant<Timer, Messages...>;

    NodeId from;
    NodeId to;
    /// The process for which the delivery is meant. If the node has restarted since, the delivery is dropped.
    Incarnation incarnation;
    Content content;
};

/// Carries messages and timers to processes, without looking at their contents, and keeps the clock.
///
/// Links behave like TCP: they keep the order of messages, and what a cut link could not carry arrives once
/// it is healed.
template <typename Timer, typename... Messages>
class SimulatedNetwork {
public:
    using Delivery = BasicDelivery<Timer, Messages...>;

    /// A message between two nodes takes the greater of their two latencies.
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
        queue_.push(std::max(at, now_), {std::nullopt, node, incarnationOf(node), std::move(timer)});
    }

    Incarnation incarnationOf(NodeId node) const { return nodes_[indexOf(node)].incarnation; }

    /// Drops all that was meant for the node's current process, so that none of it reaches the next process.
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

    /// Cuts or heals the link between `node` and `other`. If `other` is empty, it does so for all links of
    /// `node`.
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

    /// Returns the messages that have been dropped since the last call, because a process had ended.
    std::vector<Delivery> takeDropped() { return std::exchange(dropped_, {}); }
    bool hasDropped() const { return !dropped_.empty(); }

protected:
    /// Moves the clock to the next delivery and returns it, valid until the next call. Returns null if its
    /// process is gone or frozen.
    Delivery* takeDue() {
        now_ = queue_.nextTime();
        Delivery& delivery = popQueue();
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
        queue_.push(now_ + latency, {.message = deliveries_.add(std::move(message))});
    }

    /// Delivers without latency. This is for a delivery that has reached its node already and had to wait
    /// there.
    void deliverNow(Delivery&& delivery) {
        queue_.push(now_, {.message = deliveries_.add(std::move(delivery))});
    }

    /// Discards the matching messages among those that wait for a cut link to heal.
    void eraseStalledIf(auto matches) { std::erase_if(stalled_, matches); }

    /// How many messages and timers are on their way, or wait for a link to heal or for a process to thaw.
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
        /// The deliveries that have arrived while the node's process was frozen.
        std::vector<Delivery> backlog;
    };

    using Place = typename Pool<Delivery>::Place;

    /// Most of what is queued are timers, which wait for long. So this is much smaller than a Delivery.
    struct Queued {
        /// If this is set, the other fields mean nothing.
        std::optional<Place> message;
        NodeId node;
        Incarnation incarnation;
        Timer timer;
    };

    Delivery& popQueue() {
        if (taken_) {
            deliveries_.erase(*taken_);
        }
        auto& [message, node, incarnation, timer] = queue_.pop();
        taken_ = message ? *message : deliveries_.add({node, node, incarnation, std::move(timer)});
        return deliveries_[*taken_];
    }

    static bool isMessage(const Delivery& delivery) {
        return !std::holds_alternative<Timer>(delivery.content);
    }

    void drop(Delivery& delivery) {
        if (isMessage(delivery)) {
            dropped_.push_back(std::move(delivery));
        }
    }

    Instant now_;
    DeliveryQueue<Queued> queue_;
    /// The messages on their way, and the delivery that takeDue() returned last.
    Pool<Delivery> deliveries_;
    std::optional<Place> taken_;
    std::vector<Node> nodes_;
    Links links_;
    /// The messages that wait for a cut link to heal, in the order in which they were sent.
    std::vector<Delivery> stalled_;
    std::vector<Delivery> dropped_;
};

} // namespace lab
