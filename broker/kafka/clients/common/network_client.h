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
/// Each request gets exactly one Response: the broker's, or a failure that is made up here. No request fails
/// in the moment in which it is sent, so no retry can keep the clock from moving on.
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
    /// A ready connection for a request that any broker can answer. Empty while one is being opened.
    std::optional<Connection> anyBroker(ClientContext& context);
    /// From now on, "any broker" is one of those that this image lists.
    void useMetadata(SharedImage image) { image_ = std::move(image); }

    /// The request waits here until its connection is ready. Only then does its timeout start, which is
    /// request.timeout.ms or `atLeast`.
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

    /// For acks=0. The connection must be ready.
    void sendWithoutAnswer(ClientContext& context, Connection connection, ProduceRequest request);
    /// Sends what has been waiting for its connection, and wakes the client for the next timeout.
    void poll(ClientContext& context);

    /// Whether the answer is for the caller. It is not if it is ApiVersions, or if the client has given up.
    bool accept(ClientContext& context, const Response& response);
    void onConnectionClosed(ClientContext& context, BrokerId broker, ConnectionClosed closed);
    /// Closes each connection on which a request has timed out.
    void expireRequests(ClientContext& context);
    /// Closes the connection and fails its requests.
    void disconnect(ClientContext& context, Connection connection, ErrorCode error);
    /// The operating system closes the connections of a process that ends.
    void onProcessEnded(Context& context) const;

    /// The answers that were made up for failed requests since the last call.
    std::vector<Response> takeFailures() { return std::exchange(failures_, {}); }
    /// Whether a connection has broken or timed out since the last call.
    bool takeLostConnection() { return std::exchange(hasLostConnection_, false); }

    /// Whether any request to it, sent or not, is still without an answer.
    bool hasPending(Connection connection) const;

    /// One report stands for a whole run of retries.
    void reportOnce(ClientContext& context, ErrorCode error);

private:
    using State = ConnectionStates::State;

    struct Awaited {
        CorrelationId correlation;
        Connection connection;
        Duration timeout{};
        ResponseBody (*makeFailure)(ErrorCode error) = nullptr;
        /// Set when the request is sent.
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

    void transmit(ClientContext& context, Awaited awaited, ClientRequest request);
    void sendUnsent(ClientContext& context);
    void fail(const Awaited& awaited, ErrorCode error);
    std::int64_t inFlightOn(Connection connection) const;
    Instant nextDeadline() const;

    std::vector<Connection> candidatesInRandomOrder(ClientContext& context) const;
    std::optional<Connection> leastLoaded(ClientContext& context) const;

    ConnectionConfig config_;
    /// Null while the client knows only its bootstrap servers, which are all brokers.
    SharedImage image_;
    ConnectionStates states_;
    std::vector<Awaited> inFlight_;
    std::map<Connection, std::deque<Unsent>> unsent_;
    std::vector<Response> failures_;
    bool hasLostConnection_ = false;
    std::map<ErrorCode, Instant> lastErrors_;
};

} // namespace lab
