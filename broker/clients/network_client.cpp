#include "broker/clients/network_client.h"

namespace lab {

bool NetworkClient::accept(const Response& response) {
    const auto request = std::ranges::find(inFlight_, response.correlation, &InFlight::correlation);
    if (request == inFlight_.end()) {
        return false;
    }
    silent_.erase(request->connection.broker);
    inFlight_.erase(request);
    return true;
}

void NetworkClient::expireRequests(ClientContext& context) {
    while (nextDeadline() <= context.now()) {
        const Connection connection =
            std::ranges::min_element(inFlight_, {}, &InFlight::deadline)->connection;
        // One report stands for the whole run of retries.
        if (silent_.empty()) {
            context.reportError(ErrorCode::RequestTimedOut);
        }
        silent_.insert(connection.broker);
        disconnect(context, connection, ErrorCode::RequestTimedOut);
    }
}

void NetworkClient::disconnect(ClientContext& context, Connection connection, ErrorCode error) {
    for (const InFlight& request : inFlight_) {
        if (request.connection == connection) {
            context.abandon(request.correlation);
            failures_.push_back({nodeOf(connection.broker), request.correlation, request.makeFailure(error)});
        }
    }
    std::erase_if(inFlight_,
                  [connection](const InFlight& request) { return request.connection == connection; });
}

std::optional<Response> NetworkClient::takeFailure() {
    if (failures_.empty()) {
        return std::nullopt;
    }
    Response failure = std::move(failures_.front());
    failures_.erase(failures_.begin());
    return failure;
}

Instant NetworkClient::nextDeadline() const {
    Instant deadline = kNever;
    for (const InFlight& request : inFlight_) {
        deadline = std::min(deadline, request.deadline);
    }
    return deadline;
}

std::int64_t NetworkClient::inFlightOn(Connection connection) const {
    return std::ranges::count(inFlight_, connection, &InFlight::connection);
}

BrokerId NetworkClient::anyBroker(ClientContext& context) const {
    const std::int32_t first = context.random().below(brokerCount_);
    for (std::int32_t step = 0; step < brokerCount_; ++step) {
        const BrokerId broker{(first + step) % brokerCount_};
        if (!silent_.contains(broker)) {
            return broker;
        }
    }
    return BrokerId{first};
}

} // namespace lab
