#pragma once

#include "broker/kafka/clients/common/network_client.h"
#include "broker/kafka/clients/common/retrying_request.h"

#include <optional>

namespace lab {

/// Finds the group's coordinator, and remembers it until an error casts doubt on it.
/// Kafka: the coordinator lookup in AbstractCoordinator, and CoordinatorRequestManager.
class CoordinatorLink {
public:
    CoordinatorLink(GroupId group, const ConnectionConfig& config)
        : group_(std::move(group)), lookup_(config.retryBackoff) {}

    /// The connection to the coordinator. If the coordinator is unknown, this sends FindCoordinator and
    /// returns empty.
    std::optional<Connection> connect(ClientContext& context, NetworkClient& network);
    void handle(ClientContext& context, NetworkClient& network, const FindCoordinatorResponse& response);
    /// Forgets the coordinator if the error casts doubt on it.
    void onError(ClientContext& context, NetworkClient& network, ErrorCode error);

    /// Empty while the coordinator is unknown.
    std::optional<Connection> connection() const { return connection_; }
    /// When the coordinator was last found.
    Instant foundAt() const { return foundAt_; }

private:
    GroupId group_;
    RetryingRequest lookup_;
    std::optional<Connection> connection_;
    Instant foundAt_;
};

} // namespace lab
