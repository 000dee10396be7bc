#pragma once

#include "broker/clients/client_config.h"
#include "broker/clients/client_context.h"

#include <optional>
#include <set>
#include <vector>

namespace lab {

/// A consumer has a second connection to its coordinator, so that a long poll does not hold up a heartbeat.
struct Connection {
    BrokerId broker;
    bool isForGroup = false;

    bool operator==(const Connection&) const = default;
};

/// A client's requests in flight. Each gets exactly one Response: the broker's, or a failure made up here.
class NetworkClient {
public:
    NetworkClient(const ConnectionConfig& config, std::int32_t brokerCount)
        : requestTimeout_(config.requestTimeout), brokerCount_(brokerCount) {}

    template <typename Request>
    CorrelationId send(ClientContext& context, Connection connection, Request request,
                       Duration atLeast = {}) {
        const CorrelationId correlation = nextCorrelation_;
        ++nextCorrelation_.value;
        inFlight_.push_back({
            .correlation = correlation,
            .connection = connection,
            .deadline = context.now() + std::max(requestTimeout_, atLeast),
            .makeFailure = [](ErrorCode error) -> ResponseBody {
                return typename Request::Response{.error = error};
            },
        });
        context.send(nodeOf(connection.broker), correlation, std::move(request));
        return correlation;
    }

    /// False for an answer that comes after the client has given up on it.
    bool accept(const Response& response);
    /// Closes each connection on which a request has timed out.
    void expireRequests(ClientContext& context);
    /// Fails the connection's requests.
    void disconnect(ClientContext& context, Connection connection, ErrorCode error);
    std::optional<Response> takeFailure();

    Instant nextDeadline() const;
    std::int64_t inFlightOn(Connection connection) const;
    /// Requests from now on have this id or a higher one.
    CorrelationId nextCorrelation() const { return nextCorrelation_; }
    /// For requests that any broker can answer. It avoids those that have stopped answering.
    BrokerId anyBroker(ClientContext& context) const;

private:
    struct InFlight {
        CorrelationId correlation;
        Connection connection;
        Instant deadline;
        ResponseBody (*makeFailure)(ErrorCode error) = nullptr;
    };

    Duration requestTimeout_;
    std::int32_t brokerCount_;
    CorrelationId nextCorrelation_;
    std::vector<InFlight> inFlight_;
    std::vector<Response> failures_;
    /// Brokers that have not answered since a request to them timed out.
    std::set<BrokerId> silent_;
};

} // namespace lab
