#include "broker/kafka/node/muted_connections.h"

#include <algorithm>

namespace lab {

namespace {

const ReplyTo& replyToOf(const Delivery& request) {
    return std::get<Request>(request.content).replyTo;
}

auto isOn(ConnectionId connection) {
    return [connection](const Delivery& request) {
        return replyToOf(request).connection == connection;
    };
}

} // namespace

bool MutedConnections::admit(Delivery& request) {
    const ReplyTo& replyTo = replyToOf(request);
    const auto muted = find(*replyTo.connection);
    if (muted == muted_.end()) {
        muted_.push_back({*replyTo.connection, request.to, replyTo.correlation});
        return true;
    }
    if (muted->serving == replyTo.correlation) {
        return true;
    }
    waiting_.push_back(std::move(request));
    return false;
}

std::optional<Delivery> MutedConnections::onAnswered(ConnectionId connection) {
    const auto muted = find(connection);
    if (muted == muted_.end()) {
        return std::nullopt;
    }
    const auto first = std::ranges::find_if(waiting_, isOn(connection));
    if (first == waiting_.end()) {
        // Their order means nothing, and this happens for every request.
        std::swap(*muted, muted_.back());
        muted_.pop_back();
        return std::nullopt;
    }
    Delivery next = std::move(*first);
    waiting_.erase(first);
    muted->serving = replyToOf(next).correlation;
    return next;
}

/// A broker does not read from a muted connection, so it notices the close only when a send fails. Its first
/// answer still goes out, and makes the client's machine reset the connection. By then the broker has read
/// one more request, so that one is served and the rest are dropped.
void MutedConnections::onClosedByClient(ConnectionId connection) {
    const auto muted = find(connection);
    if (muted == muted_.end()) {
        return;
    }
    const auto first = std::ranges::find_if(waiting_, isOn(connection));
    if (first == waiting_.end()) {
        muted_.erase(muted);
    } else {
        waiting_.erase(std::remove_if(std::next(first), waiting_.end(), isOn(connection)), waiting_.end());
    }
}

void MutedConnections::onClosedByBroker(ConnectionId connection) {
    std::erase_if(muted_, [connection](const Muted& muted) { return muted.connection == connection; });
    std::erase_if(waiting_, isOn(connection));
}

void MutedConnections::onBrokerEnded(NodeId broker) {
    std::erase_if(muted_, [broker](const Muted& muted) { return muted.broker == broker; });
    std::erase_if(waiting_, [broker](const Delivery& request) { return request.to == broker; });
}

std::vector<MutedConnections::Muted>::iterator MutedConnections::find(ConnectionId connection) {
    return std::ranges::find(muted_, connection, &Muted::connection);
}

} // namespace lab
