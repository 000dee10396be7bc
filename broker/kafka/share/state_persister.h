#pragma once

#include "broker/kafka/node/context.h"
#include "broker/runtime/alarm.h"

#include <map>
#include <vector>

namespace lab {

using StateRequestId = Id<struct StateRequestTag, std::int64_t>;

/// A broker's client of the share coordinators. It finds the one for each request, and tries a few times.
/// Kafka: DefaultStatePersister and PersisterStateManager.
class StatePersister {
public:
    struct Result {
        StateRequestId id;
        ShareCoordinatorRequest request;
        ErrorCode error = ErrorCode::None;
        /// Only the result of a read has one.
        ShareState state;
    };

    StateRequestId send(Context& context, const MetadataImage& image, ShareCoordinatorRequest request);
    void onAnswer(Context& context, CorrelationId correlation, ErrorCode error, ShareState state = {});
    void onConnectionClosed(Context& context, BrokerId broker, ConnectionClosed closed);
    void onTimer(Context& context, const MetadataImage& image);

    /// The requests that have succeeded, or failed for good, since the last call.
    std::vector<Result> takeResults() { return std::exchange(results_, {}); }

private:
    /// Kafka gathers the requests for one broker into batches. Here each has a connection of its own instead,
    /// so that it does not wait for the others.
    struct Attempt {
        BrokerId coordinator;
        ConnectionId connection;

        /// Below the ids of a broker's fetches and heartbeats.
        CorrelationId correlation() const { return {-3 - std::int64_t{connection.value}}; }
    };

    struct Pending {
        StateRequestId id;
        ShareCoordinatorRequest request;
        std::int64_t failures = 0;
        /// Empty between two attempts.
        std::optional<Attempt> attempt;
        /// When the attempt times out, or else when the next is due.
        Instant deadline;
        bool isDone = false;
    };

    void attempt(Context& context, const MetadataImage& image, Pending& pending);
    void conclude(Context& context, Pending& pending, ErrorCode error, ShareState state = {});
    void setDeadline(Context& context, Pending& pending, Instant deadline);

    std::vector<Pending> pending_;
    std::vector<Result> results_;
    StateRequestId nextId_;
    Alarm alarm_;
};

} // namespace lab
