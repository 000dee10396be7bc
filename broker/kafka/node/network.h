#pragma once

#include "broker/kafka/node/muted_connections.h"
#include "broker/runtime/delivery_queue.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace lab {

/// Carries messages and timers to processes, and keeps the clock.
///
/// Links behave like TCP: they keep order, and what a cut link could not carry arrives once it is healed,
/// unless the connection has been closed by then. A broker gets the requests of one connection one at a time.
class Network {
public:
    /// A message takes the greater latency of its two ends.
    NodeId addNode(Duration latency);
    /// With the latency and the cut links of another.
    NodeId addNodeBeside(NodeId other);

    Instant now() const { return now_; }
    Instant nextDeliveryTime() const { return queue_.nextTime(); }
    /// Moves the clock to a moment that is not past the next delivery.
    void idleUntil(Instant time) { now_ = time; }
    /// Moves the clock to the next delivery and returns it, valid until the next call. Null if its process is
    /// gone or frozen, or if it is a request that has to wait for an earlier one.
    Delivery* takeNext();

    void sendRequest(NodeId from, NodeId to, const ReplyTo& replyTo, RequestBody&& body);
    void sendResponse(NodeId from, const ReplyTo& to, ResponseBody&& body);
    void setTimer(NodeId node, Instant at, Timer&& timer);
    /// Connecting takes no time, so this only gives the connection its id.
    ConnectionId openConnection(NodeId client) { return {nodes_[indexOf(client)].connectionsOpened++}; }
    /// The client has given up on the request, so neither that nor its answer outlasts a cut.
    void abandonRequest(NodeId client, CorrelationId correlation);
    void closeAsClient(NodeId client, NodeId broker, ConnectionId connection);
    /// Closes the connection on which that request came.
    void closeAsBroker(NodeId broker, const ReplyTo& client);
    /// Closes the broker's connections with every other node.
    void closeConnections(NodeId broker);

    Incarnation incarnationOf(NodeId node) const { return nodes_[indexOf(node)].incarnation; }
    /// Nothing that was meant for the process will reach the node's next one.
    void endProcess(NodeId node);
    /// A frozen process gets its messages and timers when it thaws.
    void setFrozen(NodeId node, bool frozen);

    /// Without `other`, the links to all other nodes.
    void cut(NodeId node, std::optional<NodeId> other);
    void heal(NodeId node, std::optional<NodeId> other);
    bool isCut(NodeId one, NodeId other) const;
    bool hasCutLink(NodeId node) const;

    /// How many messages and timers are on their way, or wait for a link, a thaw or their turn.
    std::size_t pendingCount() const;

    /// From now on, keeps a copy of each message that one of these nodes sends to another.
    void tap(std::set<NodeId> nodes) { tappedNodes_ = std::move(nodes); }
    std::vector<Delivery> takeTapped() { return std::exchange(tapped_, {}); }

    /// The requests that have turned out never to arrive, since the last call.
    std::vector<Delivery> takeDropped() { return std::exchange(dropped_, {}); }

private:
    struct Node {
        Duration latency{};
        Incarnation incarnation;
        bool frozen = false;
        std::vector<Delivery> backlog;
        std::int32_t connectionsOpened = 0;
        /// Among the connections that this node has opened.
        MutedConnections muted;
    };

    using Link = std::pair<NodeId, NodeId>;

    static Link linkBetween(NodeId one, NodeId other) { return std::minmax(one, other); }
    std::vector<Link> linksOf(NodeId node, std::optional<NodeId> other) const;
    /// Whether a running process gets the delivery now, which is otherwise dealt with here.
    bool reachesProcess(Delivery& delivery);
    void transmit(Delivery&& delivery);
    void send(Delivery&& delivery);
    void drop(Delivery& delivery);

    Instant now_;
    DeliveryQueue queue_;
    std::vector<Node> nodes_;
    std::set<Link> cutLinks_;
    /// What is waiting for a cut link, in the order in which it was sent.
    std::vector<Delivery> stalled_;
    std::vector<Delivery> dropped_;
    std::set<NodeId> tappedNodes_;
    std::vector<Delivery> tapped_;
};

} // namespace lab
