#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"

#include <map>
#include <optional>
#include <vector>

namespace lab {

/// Names one of a client's connections, whether or not that is open.
struct Connection {
    /// A client can have a connection of each kind to the same broker.
    enum class Kind {
        /// To a broker that the metadata lists.
        Data,
        /// To the group's coordinator, so that a long poll does not hold up a heartbeat.
        Group,
        /// To an address in bootstrap.servers, for as long as the client has no metadata.
        Bootstrap,
    };

    BrokerId broker;
    Kind kind = Kind::Data;

    auto operator<=>(const Connection&) const = default;
};

/// How far each of a client's connections has come. Kafka: ClusterConnectionStates.
class ConnectionStates {
public:
    enum class State {
        Disconnected,
        /// It carries nothing else until the broker has answered ApiVersions.
        CheckingApiVersions,
        Ready,
    };

    struct Status {
        State state = State::Disconnected;
        /// Of the socket, unless it is disconnected.
        ConnectionId id;
        /// When it was last opened or closed.
        Instant lastAttempt = Instant::min();
        /// The earliest moment at which it may be opened again.
        Instant backoffEnds;
        std::int64_t failuresInARow = 0;
    };

    static Duration longestBackoff();

    Status of(Connection connection) const;
    /// The open connections to a broker: the one with that id, or without an id all.
    std::vector<Connection> openTo(BrokerId broker, std::optional<ConnectionId> id) const;

    void onOpened(Connection connection, ConnectionId id, Instant now);
    void onReady(Connection connection);
    void onClosed(Connection connection, Instant now);

private:
    std::map<Connection, Status> statuses_;
};

} // namespace lab
