#include "broker/kafka/share/state_persister.h"

#include "broker/core/backoff.h"

#include <functional>

namespace lab {

namespace {

using namespace std::chrono_literals;

constexpr std::int64_t kMostAttempts = 5;
constexpr Backoff kBackoff{1s, 30s};
constexpr Duration kStateRequestTimeout = 30s;

} // namespace

StateRequestId StatePersister::send(Context& context, const MetadataImage& image,
                                    ShareCoordinatorRequest request) {
    const StateRequestId id{nextId_.value++};
    attempt(context, image, pending_.emplace_back(Pending{id, std::move(request)}));
    return id;
}

void StatePersister::onAnswer(Context& context, CorrelationId correlation, ErrorCode error,
                              ShareState state) {
    const auto answered = std::ranges::find_if(pending_, [correlation](const Pending& pending) {
        return pending.attempt && pending.attempt->correlation() == correlation;
    });
    if (answered != pending_.end()) {
        conclude(context, *answered, error, std::move(state));
        std::erase_if(pending_, std::mem_fn(&Pending::isDone));
    }
}

void StatePersister::onConnectionClosed(Context& context, BrokerId broker, ConnectionClosed closed) {
    for (Pending& pending : pending_) {
        if (pending.attempt && pending.attempt->coordinator == broker &&
            closed.connection.value_or(pending.attempt->connection) == pending.attempt->connection) {
            conclude(context, pending, ErrorCode::NetworkException);
        }
    }
    std::erase_if(pending_, std::mem_fn(&Pending::isDone));
}

void StatePersister::onTimer(Context& context, const MetadataImage& image) {
    if (!alarm_.rings(context.now())) {
        return;
    }
    for (Pending& pending : pending_) {
        if (pending.deadline > context.now()) {
            setDeadline(context, pending, pending.deadline);
        } else if (pending.attempt) {
            context.abandon(pending.attempt->correlation());
            context.disconnect(pending.attempt->coordinator, pending.attempt->connection);
            conclude(context, pending, ErrorCode::RequestTimedOut);
        } else {
            attempt(context, image, pending);
        }
    }
    std::erase_if(pending_, std::mem_fn(&Pending::isDone));
}

void StatePersister::attempt(Context& context, const MetadataImage& image, Pending& pending) {
    const std::optional<TopicPartition> partition = std::visit(
        [&image](const auto& request) { return request.key.statePartitionIn(image); }, pending.request);
    if (!partition) {
        context.send(image.controllerNode(), kUnanswered, AutoCreateTopicsRequest{{kShareStateTopic}});
    }
    const std::optional<BrokerId> coordinator = partition ? image.leaderOf(*partition) : std::nullopt;
    if (!coordinator) {
        conclude(context, pending, ErrorCode::CoordinatorNotAvailable);
        return;
    }
    const Attempt& started = pending.attempt.emplace(Attempt{*coordinator, context.openConnection()});
    context.send(*coordinator, started.connection, started.correlation(),
                 std::visit([](const auto& request) { return ClientRequest(request); }, pending.request));
    setDeadline(context, pending, context.now() + kStateRequestTimeout);
}

void StatePersister::conclude(Context& context, Pending& pending, ErrorCode error, ShareState state) {
    pending.attempt.reset();
    if (isRetriable(error) && error != ErrorCode::FencedLeaderEpoch && ++pending.failures < kMostAttempts) {
        setDeadline(context, pending, context.now() + kBackoff.after(pending.failures));
        return;
    }
    pending.isDone = true;
    results_.push_back({pending.id, pending.request, error, std::move(state)});
}

void StatePersister::setDeadline(Context& context, Pending& pending, Instant deadline) {
    pending.deadline = deadline;
    if (alarm_.needsTimerFor(deadline)) {
        context.setTimer(deadline, timer::Share::RetryStateRequests);
    }
}

} // namespace lab
