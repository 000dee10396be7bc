#pragma once

#include "broker/kafka/node/delivery.h"

#include <optional>
#include <vector>

namespace lab {

/// Makes a broker serve each connection one request at a time, in order. Kafka's SocketServer does that by
/// "muting" the connection: after it has read a request, it reads no more until it has sent the answer.
///
/// One object keeps the muted connections of one client node, to whichever brokers they go.
class MutedConnections {
public:
    /// Whether the broker reads this request now. If not, the request is moved here to wait for its turn.
    bool admit(Delivery& request);
    /// Returns the request whose turn it is now, if one was waiting.
    std::optional<Delivery> onAnswered(ConnectionId connection);

    void onClosedByClient(ConnectionId connection);
    void onClosedByBroker(ConnectionId connection);
    void onBrokerEnded(NodeId broker);

    std::size_t waitingCount() const { return waiting_.size(); }

private:
    struct Muted {
        ConnectionId connection;
        NodeId broker;
        /// The request that the broker has read and not yet answered.
        CorrelationId serving;
    };

    std::vector<Muted>::iterator find(ConnectionId connection);

    std::vector<Muted> muted_;
    /// The requests that wait for their turn on any of the connections, oldest first.
    std::vector<Delivery> waiting_;
};

} // namespace lab
