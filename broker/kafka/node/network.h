#pragma once

#include "broker/kafka/node/muted_connections.h"

#include <set>

namespace lab {

/// The simulated network with Kafka's requests, responses and connections on it. Kafka: SocketServer, from
/// which a broker gets the requests of one connection one at a time.
class Network : public SimulatedNetwork<Timer, Request, Response, ConnectionClosed> {
public:
    /// Moves the clock to the next delivery and returns it, valid until the next call. Returns null if its
    /// process is gone or frozen, or if it is a request that has to wait for an earlier one.
    Delivery* takeNext();

    void sendRequest(NodeId from, NodeId to, const ReplyTo& replyTo, RequestBody&& body);
    void sendResponse(NodeId from, const ReplyTo& to, ResponseBody&& body);
    /// The client has given up on the request, so neither the request nor its answer is delivered when a cut
    /// link heals.
    void abandonRequest(NodeId client, CorrelationId correlation);

    /// Connecting takes no time, so this only gives the connection its id.
    ConnectionId openConnection(NodeId client) { return {connectionsOf(client).opened++}; }
    void closeAsClient(NodeId client, NodeId broker, ConnectionId connection);
    /// Closes the connection on which the client's request came.
    void closeAsBroker(NodeId broker, const ReplyTo& client);
    /// Closes the broker's connections with every other node.
    void closeConnections(NodeId broker);

    /// How many messages and timers are on their way, or wait for a cut link, a frozen process or a muted
    /// connection.
    std::size_t pendingCount() const;

    /// From now on, keeps a copy of each request and response that one of these nodes sends to another.
    /// It ends any earlier tap.
    void tap(std::set<NodeId> nodes);
    /// The same for the messages of every node from `first` on, whoever is at the other end.
    void tapAllFrom(NodeId first) { firstTappedNode_ = first; }
    std::vector<Delivery> takeTapped() { return std::exchange(tapped_, {}); }

private:
    /// The connections that one node has opened.
    struct Connections {
        std::int32_t opened = 0;
        MutedConnections muted;
    };

    Connections& connectionsOf(NodeId client);
    /// Whether the process gets the delivery now. If not, the delivery has been dealt with here.
    bool reachesProcess(Delivery& delivery);
    void send(Delivery&& message);

    /// Indexed by NodeId.
    std::vector<Connections> connections_;
    std::set<NodeId> tappedNodes_;
    std::optional<NodeId> firstTappedNode_;
    std::vector<Delivery> tapped_;
};

} // namespace lab
