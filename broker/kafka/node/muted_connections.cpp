#include "broker/kafka/node/muted_connections.h"

#include <algorithm>

namespace lab {

bool MutedConnections::admit(Delivery& request) {
    const ReplyTo replyTo = std::get<Request>(request.content).replyTo;
    const auto muted = find(*replyTo.connection);
    if (muted == muted_.end()) {
        muted_.push_back({*replyTo.connection, request.to, replyTo.correlation});
        return true;
    }
    if (muted->serving == replyTo.correlation) {
        return true;
    }
    muted->waiting.push_back(std::move(request));
    return false;
}

std::optional<Delivery> MutedConnections::onAnswered(ConnectionId connection) {
    const auto muted = find(connection);
    if (muted == muted_.end()) {
        return std::nullopt;
    }
    if (muted->waiting.empty()) {
        // Their order means nothing, and this happens for every request.
        std::swap(*muted, muted_.back());
        muted_.pop_back();
        return std::nullopt;
    }
    Delivery next = std::move(muted->waiting.front());
    muted->waiting.erase(muted->waiting.begin());
    muted->serving = std::get<Request>(next.content).replyTo.correlation;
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
    if (muted->waiting.empty()) {
        muted_.erase(muted);
    } else {
        muted->waiting.erase(std::next(muted->waiting.begin()), muted->waiting.end());
    }
}

void MutedConnections::onClosedByBroker(ConnectionId connection) {
    std::erase_if(muted_, [connection](const Muted& muted) { return muted.connection == connection; });
}

void MutedConnections::onBrokerEnded(NodeId broker) {
    std::erase_if(muted_, [broker](const Muted& muted) { return muted.broker == broker; });
}

std::size_t MutedConnections::waitingCount() const {
    std::size_t count = 0;
    for (const Muted& muted : muted_) {
        count += muted.waiting.size();
    }
    return count;
}

std::vector<MutedConnections::Muted>::iterator MutedConnections::find(ConnectionId connection) {
    return std::ranges::find(muted_, connection, &Muted::connection);
}

} // namespace lab
