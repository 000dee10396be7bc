#pragma once

#include "broker/kafka/clients/common/client_config.h"
#include "broker/kafka/clients/common/client_context.h"
#include "broker/kafka/clients/common/connection_states.h"

#include <deque>
#include <map>
#include <optional>
#include <vector>

namespace lab {

/// A client's connections and the requests on them. Kafka: NetworkClient, with the unsent requests of
/// ConsumerNetworkClient.
///
/// Each request gets exactly one Response: the broker's, or an error response that this class creates. No
/// request fails at the instant at which it is sent, so a loop of retries cannot stop the simulated clock.
class NetworkClient {
public:
    explicit NetworkClient(const ConnectionConfig& config) : config_(config) {}

    /// Opens the connection, unless it is open or backing off.
    void connect(ClientContext& context, Connection connection);
    /// Whether a request would go out at once. If the connection is closed, this opens it.
    bool isReady(ClientContext& context, Connection connection);
    bool isConnected(Connection connection) const { return states_.of(connection).state == State::Ready; }
    /// Whether the connection has failed too recently to be opened again.
    bool isBackingOff(const ClientContext& context, Connection connection) const;
    /// A ready connection for a request that any broker can answer. Empty if none is ready yet.
    std::optional<Connection> anyBroker(ClientContext& context);
    /// From now on, anyBroker() chooses among the brokers that this image lists.
    void useMetadata(SharedImage image) { image_ = std::move(image); }

    /// The request waits here until its connection is ready. Only then does its timeout start, which is the
    /// longer of request.timeout.ms and `atLeast`.
    template <typename Request>
    CorrelationId send(ClientContext& context, Connection connection, Request request,
                       Duration atLeast = {}) {
        const Awaited awaited = expect<typename Request::Response>(context, connection, atLeast);
        if (isReady(context, connection)) {
            transmit(context, awaited, std::move(request));
        } else {
            unsent_[connection].push_back({awaited, std::move(request)});
        }
        return awaited.correlation;
    }

    /// Sends a Produce request with acks=0, which the broker does not answer. The connection must be ready.
    void sendWithoutAnswer(ClientContext& context, Connection connection, ProduceRequest request);
    /// Sends the requests whose connections have become ready, and arranges to wake the client at the next
    /// timeout.
    void poll(ClientContext& context);

    /// Returns whether the caller should handle the response. It should not if the response is to
    /// ApiVersions, or to a request that has already failed.
    bool accept(ClientContext& context, const Response& response);
    void onConnectionClosed(ClientContext& context, BrokerId broker, ConnectionClosed closed);
    /// Closes each connection on which a request has timed out.
    void expireRequests(ClientContext& context);
    /// Closes the connection and fails its requests.
    void disconnect(ClientContext& context, Connection connection, ErrorCode error);
    /// The operating system closes the connections of a process that ends.
    void onProcessEnded(Context& context) const;

    /// The error responses that were created for failed requests since the last call.
    std::vector<Response> takeFailures() { return std::exchange(failures_, {}); }
    bool hasFailures() const { return !failures_.empty(); }
    /// Whether a connection has broken or timed out since the last call.
    bool takeLostConnection() { return std::exchange(hasLostConnection_, false); }

    /// Whether any request for this connection, sent or not, is still without an answer.
    bool hasPending(Connection connection) const;

    /// Reports the error, unless it only repeats a recent one. So a whole series of retries is reported once.
    void reportOnce(ClientContext& context, ErrorCode error);

private:
    using State = ConnectionStates::State;

    struct Awaited {
        CorrelationId correlation;
        Connection connection;
        Duration timeout{};
        ResponseBody (*makeFailure)(ErrorCode error) = nullptr;
        /// When the request times out. It is set when the request is sent.
        Instant deadline;
    };

    struct Unsent {
        Awaited awaited;
        ClientRequest request;
    };

    template <typename Answer>
    Awaited expect(ClientContext& context, Connection connection, Duration atLeast = {}) const {
        return {
            .correlation = context.takeCorrelation(),
            .connection = connection,
            .timeout = std::max(config_.requestTimeout, atLeast),
            .makeFailure = [](ErrorCode error) -> ResponseBody { return Answer{.error = error}; },
        };
    }

    void transmit(ClientContext& context, Awaited awaited, ClientRequest&& request);
    void sendUnsent(ClientContext& context);
    void fail(const Awaited& awaited, ErrorCode error);
    std::int64_t inFlightOn(Connection connection) const;
    Instant nextDeadline() const;

    std::vector<Connection> candidatesInRandomOrder(ClientContext& context) const;
    std::optional<Connection> leastLoaded(ClientContext& context) const;

    ConnectionConfig config_;
    /// Null while the client knows only its bootstrap servers. Every broker of the cluster is a bootstrap
    /// server.
    SharedImage image_;
    ConnectionStates states_;
    std::vector<Awaited> inFlight_;
    std::map<Connection, std::deque<Unsent>> unsent_;
    std::vector<Response> failures_;
    bool hasLostConnection_ = false;
    std::map<ErrorCode, Instant> lastErrors_;
};

} // namespace lab
