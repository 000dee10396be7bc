#include "broker/kafka/clients/common/network_client.h"

#include <set>

namespace lab {

void NetworkClient::connect(ClientContext& context, Connection connection) {
    const ConnectionStates::Status status = states_.of(connection);
    if (status.state == State::Disconnected && context.hasReached(status.backoffEnds)) {
        states_.onOpened(connection, context.openConnection(), context.now());
        transmit(context, expect<ApiVersionsResponse>(context, connection), ApiVersionsRequest{});
    }
}

bool NetworkClient::isReady(ClientContext& context, Connection connection) {
    if (!isConnected(connection)) {
        connect(context, connection);
        return false;
    }
    return inFlightOn(connection) < config_.maxInFlight;
}

bool NetworkClient::isBackingOff(const ClientContext& context, Connection connection) const {
    return states_.isBackingOff(connection, context.now());
}

std::optional<Connection> NetworkClient::anyBroker(ClientContext& context) {
    std::optional<Connection> chosen = leastLoaded(context);
    if (!chosen && image_) {
        // Every listed broker has failed, so the list may be out of date. Kafka calls this a rebootstrap.
        image_ = nullptr;
        chosen = leastLoaded(context);
    }
    return chosen && isReady(context, *chosen) ? chosen : std::nullopt;
}

std::vector<Connection> NetworkClient::candidatesInRandomOrder(ClientContext& context) const {
    const std::int32_t count = context.cluster().brokers;
    const std::int32_t first = context.random().below(count);
    std::vector<Connection> candidates;
    for (std::int32_t step = 0; step < count; ++step) {
        const BrokerId broker{(first + step) % count};
        if (!image_) {
            candidates.push_back({broker, Connection::Kind::Bootstrap});
        } else if (image_->brokers[indexOf(broker)].status != BrokerStatus::Fenced) {
            candidates.push_back({broker});
        }
    }
    return candidates;
}

/// Kafka's leastLoadedNode(). It prefers a connection that is open already, as a broker that the client has
/// never spoken to may be frozen. Empty if all connections are backing off.
std::optional<Connection> NetworkClient::leastLoaded(ClientContext& context) const {
    enum class Rank {
        HasRoom,
        BeingOpened,
        CanBeOpened,
        Full,
        BackingOff,
    };
    // Within a rank, an open connection wins by having the fewest requests in flight, and a closed one by
    // having been tried longest ago.
    const auto rankOf = [&](Connection connection) -> std::pair<Rank, std::int64_t> {
        const ConnectionStates::Status status = states_.of(connection);
        if (status.state == State::Ready) {
            const std::int64_t inFlight = inFlightOn(connection);
            return {inFlight < config_.maxInFlight ? Rank::HasRoom : Rank::Full, inFlight};
        }
        if (status.state == State::CheckingApiVersions) {
            return {Rank::BeingOpened, 0};
        }
        return {context.hasReached(status.backoffEnds) ? Rank::CanBeOpened : Rank::BackingOff,
                status.lastAttempt.time_since_epoch().count()};
    };
    const std::vector<Connection> candidates = candidatesInRandomOrder(context);
    const auto best = std::ranges::min_element(candidates, {}, rankOf);
    const bool isUsable = best != candidates.end() && rankOf(*best).first != Rank::BackingOff;
    return isUsable ? std::optional(*best) : std::nullopt;
}

void NetworkClient::sendWithoutAnswer(ClientContext& context, Connection connection, ProduceRequest request) {
    context.send(connection.broker, states_.of(connection).id, kUnanswered, std::move(request));
}

void NetworkClient::poll(ClientContext& context) {
    sendUnsent(context);
    context.wakeAt(nextDeadline());
}

void NetworkClient::transmit(ClientContext& context, Awaited awaited, ClientRequest&& request) {
    awaited.deadline = context.now() + awaited.timeout;
    inFlight_.push_back(awaited);
    context.send(awaited.connection.broker, states_.of(awaited.connection).id, awaited.correlation,
                 std::move(request));
}

void NetworkClient::sendUnsent(ClientContext& context) {
    if (unsent_.empty()) {
        return;
    }
    for (auto& [connection, waiting] : unsent_) {
        for (; !waiting.empty() && isReady(context, connection); waiting.pop_front()) {
            transmit(context, waiting.front().awaited, std::move(waiting.front().request));
        }
    }
    std::erase_if(unsent_, [](const auto& entry) { return entry.second.empty(); });
}

bool NetworkClient::accept(ClientContext& context, const Response& response) {
    const auto request = std::ranges::find(inFlight_, response.correlation, &Awaited::correlation);
    if (request == inFlight_.end()) {
        return false;
    }
    const bool isHandshake = std::holds_alternative<ApiVersionsResponse>(response.body);
    if (isHandshake) {
        states_.onReady(request->connection);
    }
    inFlight_.erase(request);
    sendUnsent(context);
    return !isHandshake;
}

void NetworkClient::onConnectionClosed(ClientContext& context, BrokerId broker, ConnectionClosed closed) {
    for (const Connection connection : states_.openTo(broker, closed.connection)) {
        hasLostConnection_ = true;
        disconnect(context, connection, ErrorCode::NetworkException);
    }
}

void NetworkClient::expireRequests(ClientContext& context) {
    while (nextDeadline() <= context.now()) {
        reportOnce(context, ErrorCode::RequestTimedOut);
        hasLostConnection_ = true;
        disconnect(context, std::ranges::min_element(inFlight_, {}, &Awaited::deadline)->connection,
                   ErrorCode::RequestTimedOut);
    }
}

void NetworkClient::disconnect(ClientContext& context, Connection connection, ErrorCode error) {
    if (const ConnectionStates::Status status = states_.of(connection); status.state != State::Disconnected) {
        context.disconnect(connection.broker, status.id);
        states_.onClosed(connection, context.now());
    }
    const auto isOnIt = [connection](const Awaited& request) {
        return request.connection == connection;
    };
    for (const Awaited& request : inFlight_) {
        if (isOnIt(request)) {
            context.abandon(request.correlation);
            fail(request, error);
        }
    }
    std::erase_if(inFlight_, isOnIt);
    if (const auto waiting = unsent_.extract(connection)) {
        for (const Unsent& request : waiting.mapped()) {
            fail(request.awaited, error);
        }
    }
}

void NetworkClient::fail(const Awaited& awaited, ErrorCode error) {
    ResponseBody failure = awaited.makeFailure(error);
    // Only this class sends ApiVersions, so no caller needs to hear that it has failed.
    if (!std::holds_alternative<ApiVersionsResponse>(failure)) {
        failures_.push_back({nodeOf(awaited.connection.broker), awaited.correlation, std::move(failure)});
    }
}

void NetworkClient::onProcessEnded(Context& context) const {
    for (BrokerId broker; broker.value < context.cluster().brokers; ++broker.value) {
        for (const Connection connection : states_.openTo(broker, std::nullopt)) {
            context.disconnect(broker, states_.of(connection).id);
        }
    }
}

bool NetworkClient::hasPending(Connection connection) const {
    return unsent_.contains(connection) || inFlightOn(connection) > 0;
}

std::int64_t NetworkClient::inFlightOn(Connection connection) const {
    return std::ranges::count(inFlight_, connection, &Awaited::connection);
}

Instant NetworkClient::nextDeadline() const {
    Instant deadline = kNever;
    for (const Awaited& request : inFlight_) {
        deadline = std::min(deadline, request.deadline);
    }
    return deadline;
}

void NetworkClient::reportOnce(ClientContext& context, ErrorCode error) {
    // An error starts a new series if it comes later than any retry of the last one could have failed.
    const Duration wait = error == ErrorCode::RequestTimedOut ? config_.requestTimeout : Duration::zero();
    const Duration longestGap = wait + config_.retryBackoff.longest + ConnectionStates::longestBackoff();
    const auto [last, isFirst] = lastErrors_.try_emplace(error, context.now());
    if (isFirst || context.now() - std::exchange(last->second, context.now()) > longestGap) {
        context.reportError(error);
    }
}

} // namespace lab
