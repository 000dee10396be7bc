#pragma once

#include "broker/kafka/node/inter_broker_sender.h"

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
    struct Pending {
        StateRequestId id;
        ShareCoordinatorRequest request;
        std::int64_t failures = 0;
    };

    void attempt(Context& context, const MetadataImage& image, Pending pending);
    void conclude(Context& context, Pending pending, ErrorCode error, ShareState state = {});

    InterBrokerSender<Pending> sender_{timer::Share::RetryStateRequests};
    std::vector<Result> results_;
    StateRequestId nextId_;
};

} // namespace lab
