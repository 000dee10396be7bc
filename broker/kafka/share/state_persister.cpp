#include "broker/kafka/share/state_persister.h"

#include "broker/core/backoff.h"

#include <functional>

namespace lab {

namespace {

using namespace std::chrono_literals;

constexpr std::int64_t kMostAttempts = 5;
constexpr Backoff kBackoff{1s, 30s};

} // namespace

StateRequestId StatePersister::send(Context& context, const MetadataImage& image,
                                    ShareCoordinatorRequest request) {
    const StateRequestId id{nextId_.value++};
    attempt(context, image, {id, std::move(request)});
    return id;
}

void StatePersister::onAnswer(Context& context, CorrelationId correlation, ErrorCode error,
                              ShareState state) {
    if (std::optional<Pending> answered = sender_.onAnswer(correlation)) {
        conclude(context, std::move(*answered), error, std::move(state));
    }
}

void StatePersister::onConnectionClosed(Context& context, BrokerId broker, ConnectionClosed closed) {
    for (Pending& failed : sender_.onConnectionClosed(broker, closed)) {
        conclude(context, std::move(failed), ErrorCode::NetworkException);
    }
}

void StatePersister::onTimer(Context& context, const MetadataImage& image) {
    auto [timedOut, postponed] = sender_.onTimer(context);
    for (Pending& failed : timedOut) {
        conclude(context, std::move(failed), ErrorCode::RequestTimedOut);
    }
    for (Pending& pending : postponed) {
        attempt(context, image, std::move(pending));
    }
}

void StatePersister::attempt(Context& context, const MetadataImage& image, Pending pending) {
    const std::optional<TopicPartition> partition = std::visit(
        [&image](const auto& request) { return request.key.statePartitionIn(image); }, pending.request);
    if (!partition) {
        context.send(image.controllerNode(), kUnanswered, AutoCreateTopicsRequest{{kShareStateTopic}});
    }
    const std::optional<BrokerId> coordinator = partition ? image.leaderOf(*partition) : std::nullopt;
    if (!coordinator) {
        conclude(context, std::move(pending), ErrorCode::CoordinatorNotAvailable);
        return;
    }
    ClientRequest request = std::visit([](const auto& body) { return ClientRequest(body); }, pending.request);
    sender_.send(context, std::move(pending), *coordinator, std::move(request));
}

void StatePersister::conclude(Context& context, Pending pending, ErrorCode error, ShareState state) {
    if (isRetriable(error) && error != ErrorCode::FencedLeaderEpoch && ++pending.failures < kMostAttempts) {
        const Duration delay = kBackoff.after(pending.failures);
        sender_.postpone(context, std::move(pending), delay);
    } else {
        results_.push_back({pending.id, std::move(pending.request), error, std::move(state)});
    }
}

} // namespace lab
