#include "broker/kafka/clients/common/connection_states.h"

#include "broker/core/backoff.h"

namespace lab {

namespace {

/// Java's reconnect.backoff.ms and reconnect.backoff.max.ms.
constexpr Backoff kReconnectBackoff{Duration(50), Duration(1000)};

} // namespace

ConnectionStates::Status ConnectionStates::of(Connection connection) const {
    const std::vector<Status>& ofKind = statuses_[static_cast<std::size_t>(connection.kind)];
    return indexOf(connection.broker) < ofKind.size() ? ofKind[indexOf(connection.broker)] : Status();
}

ConnectionStates::Status& ConnectionStates::statusOf(Connection connection) {
    std::vector<Status>& ofKind = statuses_[static_cast<std::size_t>(connection.kind)];
    ofKind.resize(std::max(ofKind.size(), indexOf(connection.broker) + 1));
    return ofKind[indexOf(connection.broker)];
}

std::vector<Connection> ConnectionStates::openTo(BrokerId broker, std::optional<ConnectionId> id) const {
    std::vector<Connection> open;
    for (std::size_t kind = 0; kind < statuses_.size(); ++kind) {
        const Connection connection{broker, static_cast<Connection::Kind>(kind)};
        if (const Status status = of(connection);
            status.state != State::Disconnected && (!id || status.id == id)) {
            open.push_back(connection);
        }
    }
    return open;
}

void ConnectionStates::onOpened(Connection connection, ConnectionId id, Instant now) {
    Status& status = statusOf(connection);
    status.state = State::CheckingApiVersions;
    status.id = id;
    status.lastAttempt = now;
}

void ConnectionStates::onReady(Connection connection) {
    Status& status = statusOf(connection);
    status.state = State::Ready;
    status.failuresInARow = 0;
}

void ConnectionStates::onClosed(Connection connection, Instant now) {
    Status& status = statusOf(connection);
    status.state = State::Disconnected;
    status.lastAttempt = now;
    status.backoffEnds = now + kReconnectBackoff.after(++status.failuresInARow);
    lastBackoffEnds_ = std::max(lastBackoffEnds_, status.backoffEnds);
}

Duration ConnectionStates::longestBackoff() {
    return kReconnectBackoff.longest;
}

} // namespace lab
