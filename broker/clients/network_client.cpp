#include "broker/clients/network_client.h"

#include <tuple>

namespace lab {

namespace {

using namespace std::chrono_literals;

/// Java's reconnect.backoff.ms and reconnect.backoff.max.ms.
constexpr Backoff kReconnectBackoff{50ms, 1s};

} // namespace

bool NetworkClient::accept(const Response& response) {
    const auto request = std::ranges::find(inFlight_, response.correlation, &InFlight::correlation);
    if (request == inFlight_.end()) {
        return false;
    }
    outages_.erase(request->connection.broker);
    inFlight_.erase(request);
    return true;
}

void NetworkClient::onConnectionClosed(ClientContext& context, BrokerId broker) {
    noteOutage(context, broker);
    disconnect(context, {.broker = broker}, ErrorCode::NetworkException);
    disconnect(context, {.broker = broker, .isForGroup = true}, ErrorCode::NetworkException);
}

void NetworkClient::expireRequests(ClientContext& context) {
    while (nextDeadline() <= context.now()) {
        const Connection connection =
            std::ranges::min_element(inFlight_, {}, &InFlight::deadline)->connection;
        reportOnce(context, ErrorCode::RequestTimedOut);
        noteOutage(context, connection.broker);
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
    const auto drawbacksOf = [this](BrokerId broker) {
        const bool isListed = !image_ || image_->brokers[indexOf(broker)].status != BrokerStatus::Fenced;
        return std::tuple(outages_.contains(broker), !isListed, inFlightOn({broker}));
    };
    const std::int32_t count = context.cluster().brokers;
    const BrokerId first{context.random().below(count)};
    BrokerId best = first;
    for (std::int32_t step = 1; step < count; ++step) {
        const BrokerId broker{(first.value + step) % count};
        best = drawbacksOf(broker) < drawbacksOf(best) ? broker : best;
    }
    // When all that is known has failed, what is known may be out of date.
    return std::get<0>(drawbacksOf(best)) || std::get<1>(drawbacksOf(best)) ? first : best;
}

bool NetworkClient::isConnected(ClientContext& context, BrokerId broker) {
    const auto outage = outages_.find(broker);
    if (outage == outages_.end()) {
        return true;
    }
    const Instant retryAt = outage->second.failedAt + kReconnectBackoff.after(outage->second.failures);
    if (inFlightOn({broker}) == 0 && context.hasReached(retryAt)) {
        send(context, {broker}, ApiVersionsRequest{});
    }
    return false;
}

void NetworkClient::reportOnce(ClientContext& context, ErrorCode error) {
    // A run is over when the next retry is well overdue.
    const Duration wait = error == ErrorCode::RequestTimedOut ? config_.requestTimeout : 0s;
    const Duration longestGap = wait + config_.retryBackoff.longest + kReconnectBackoff.longest;
    const auto [last, isFirst] = lastErrors_.try_emplace(error, context.now());
    if (isFirst || context.now() - std::exchange(last->second, context.now()) > longestGap) {
        context.reportError(error);
    }
}

void NetworkClient::noteOutage(const ClientContext& context, BrokerId broker) {
    Outage& outage = outages_[broker];
    outage = {outage.failures + 1, context.now()};
}

} // namespace lab
