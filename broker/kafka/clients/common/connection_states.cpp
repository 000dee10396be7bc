#include "broker/kafka/clients/common/connection_states.h"

#include "broker/kafka/clients/common/backoff.h"

namespace lab {

namespace {

/// Java's reconnect.backoff.ms and reconnect.backoff.max.ms.
constexpr Backoff kReconnectBackoff{Duration(50), Duration(1000)};

} // namespace

ConnectionStates::Status ConnectionStates::of(Connection connection) const {
    const auto found = statuses_.find(connection);
    return found != statuses_.end() ? found->second : Status();
}

std::vector<Connection> ConnectionStates::openTo(BrokerId broker, std::optional<ConnectionId> id) const {
    std::vector<Connection> open;
    for (const auto& [connection, status] : statuses_) {
        if (connection.broker == broker && status.state != State::Disconnected && (!id || status.id == id)) {
            open.push_back(connection);
        }
    }
    return open;
}

void ConnectionStates::onOpened(Connection connection, ConnectionId id, Instant now) {
    Status& status = statuses_[connection];
    status.state = State::CheckingApiVersions;
    status.id = id;
    status.lastAttempt = now;
}

void ConnectionStates::onReady(Connection connection) {
    Status& status = statuses_.at(connection);
    status.state = State::Ready;
    status.failuresInARow = 0;
}

void ConnectionStates::onClosed(Connection connection, Instant now) {
    Status& status = statuses_.at(connection);
    status.state = State::Disconnected;
    status.lastAttempt = now;
    status.backoffEnds = now + kReconnectBackoff.after(++status.failuresInARow);
}

Duration ConnectionStates::longestBackoff() {
    return kReconnectBackoff.longest;
}

} // namespace lab
