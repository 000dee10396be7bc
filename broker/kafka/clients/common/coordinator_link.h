#pragma once

#include "broker/kafka/clients/common/network_client.h"
#include "broker/kafka/clients/common/retrying_request.h"

#include <optional>

namespace lab {

/// Finds the coordinator of a group or of a transactional id, and remembers it until an error casts doubt on
/// it. Kafka: the coordinator lookup in AbstractCoordinator, and CoordinatorRequestManager.
class CoordinatorLink {
public:
    CoordinatorLink(FindCoordinatorRequest::Key key, const ConnectionConfig& config)
        : key_(std::move(key)), lookup_(config.retryBackoff) {}

    /// Forgets the coordinator if its connection has just closed, even if no request has failed.
    void forgetIfDisconnected(const ClientContext& context, const NetworkClient& network);
    /// The connection to the coordinator. If the coordinator is unknown, this sends FindCoordinator and
    /// returns empty.
    std::optional<Connection> connect(ClientContext& context, NetworkClient& network);
    void handle(ClientContext& context, NetworkClient& network, const FindCoordinatorResponse& response);
    bool hasAsked(CorrelationId request) const { return lastLookup_ == request; }
    /// Forgets the coordinator if the error casts doubt on it.
    void onError(ClientContext& context, NetworkClient& network, ErrorCode error);

    /// Empty while the coordinator is unknown.
    std::optional<Connection> connection() const { return connection_; }
    /// When the coordinator was last found.
    Instant foundAt() const { return foundAt_; }

private:
    FindCoordinatorRequest::Key key_;
    CorrelationId lastLookup_ = kUnanswered;
    RetryingRequest lookup_;
    std::optional<Connection> connection_;
    Instant foundAt_;
};

} // namespace lab
