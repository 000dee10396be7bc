#pragma once

#include "broker/clients/client_config.h"
#include "broker/clients/client_context.h"

#include <map>
#include <optional>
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
    explicit NetworkClient(const ConnectionConfig& config) : config_(config) {}

    template <typename Request>
    CorrelationId send(ClientContext& context, Connection connection, Request request,
                       Duration atLeast = {}) {
        const CorrelationId correlation = nextCorrelation_;
        ++nextCorrelation_.value;
        inFlight_.push_back({
            .correlation = correlation,
            .connection = connection,
            .deadline = context.now() + std::max(config_.requestTimeout, atLeast),
            .makeFailure = [](ErrorCode error) -> ResponseBody {
                return typename Request::Response{.error = error};
            },
        });
        context.send(nodeOf(connection.broker), correlation, std::move(request));
        return correlation;
    }

    /// False for an answer that comes after the client has given up on it.
    bool accept(const Response& response);
    void onConnectionClosed(ClientContext& context, BrokerId broker);
    /// Closes each connection on which a request has timed out.
    void expireRequests(ClientContext& context);
    /// Fails the connection's requests.
    void disconnect(ClientContext& context, Connection connection, ErrorCode error);
    std::optional<Response> takeFailure();

    Instant nextDeadline() const;
    std::int64_t inFlightOn(Connection connection) const;
    /// Requests from now on have this id or a higher one.
    CorrelationId nextCorrelation() const { return nextCorrelation_; }
    /// For requests that any broker can answer: the least busy of those that seem to be up.
    BrokerId anyBroker(ClientContext& context) const;
    void useMetadata(SharedImage image) { image_ = std::move(image); }
    /// False for a broker whose connection has failed, until this has got through to it again.
    bool isConnected(ClientContext& context, BrokerId broker);

    /// One report stands for a whole run of retries.
    void reportOnce(ClientContext& context, ErrorCode error);

private:
    struct InFlight {
        CorrelationId correlation;
        Connection connection;
        Instant deadline;
        ResponseBody (*makeFailure)(ErrorCode error) = nullptr;
    };

    struct Outage {
        std::int64_t failures = 0;
        Instant failedAt;
    };

    void noteOutage(const ClientContext& context, BrokerId broker);

    ConnectionConfig config_;
    /// Null until the first metadata has come.
    SharedImage image_;
    CorrelationId nextCorrelation_;
    std::vector<InFlight> inFlight_;
    std::vector<Response> failures_;
    /// The brokers that have not answered since a connection to them failed.
    std::map<BrokerId, Outage> outages_;
    std::map<ErrorCode, Instant> lastErrors_;
};

} // namespace lab
