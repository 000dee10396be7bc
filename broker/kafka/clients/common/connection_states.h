#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"

#include <array>
#include <optional>
#include <vector>

namespace lab {

/// Names one of a client's connections, whether or not that is open.
struct Connection {
    /// A client can have a connection of each kind to the same broker.
    enum class Kind {
        /// A connection to a broker that the metadata lists.
        Data,
        /// A separate connection to a coordinator, so that a waiting fetch does not hold up a
        /// heartbeat.
        Coordinator,
        /// A connection to an address in bootstrap.servers, used while the client has no metadata.
        Bootstrap,
    };

    BrokerId broker;
    Kind kind = Kind::Data;

    auto operator<=>(const Connection&) const = default;
};

/// The state of each of a client's connections. Kafka: ClusterConnectionStates.
class ConnectionStates {
public:
    enum class State {
        Disconnected,
        /// The connection carries no other request until the broker has answered ApiVersions.
        CheckingApiVersions,
        Ready,
    };

    struct Status {
        State state = State::Disconnected;
        /// Identifies the current socket. It means nothing while the state is Disconnected.
        ConnectionId id;
        /// When the connection was last opened or closed.
        Instant lastAttempt = Instant::min();
        /// The earliest moment at which the connection may be opened again.
        Instant backoffEnds;
        std::int64_t failuresInARow = 0;
    };

    static Duration longestBackoff();

    Status of(Connection connection) const;
    bool isBackingOff(Connection connection, Instant now) const {
        return now < lastBackoffEnds_ && now < of(connection).backoffEnds;
    }
    /// The open connections to `broker`. If `id` is given, only the connection with that id is returned.
    std::vector<Connection> openTo(BrokerId broker, std::optional<ConnectionId> id) const;

    void onOpened(Connection connection, ConnectionId id, Instant now);
    void onReady(Connection connection);
    void onClosed(Connection connection, Instant now);

private:
    Status& statusOf(Connection connection);

    /// For each kind of connection, by broker. Every request looks its connection up, which a map makes slow.
    std::array<std::vector<Status>, 3> statuses_;
    /// A consumer asks about its coordinator's backoff after every delivery. This mostly saves the lookup.
    Instant lastBackoffEnds_;
};

} // namespace lab
