#include "models/features/timeline/cluster_spans.h"

namespace lab {
namespace {

/// `stateIn` gives nothing for the spans before the lane starts.
template <typename State, typename Function>
std::vector<Stretch<State>> laneOf(const Snapshot& snapshot, Function stateIn) {
    std::vector<Stretch<State>> lane;
    for (const ClusterSpan& span : snapshot.cluster.history.spans) {
        std::optional<State> state = stateIn(span);
        if (!state || (!lane.empty() && lane.back().state == *state)) {
            continue;
        }
        if (!lane.empty()) {
            lane.back().to = span.from;
        }
        lane.push_back({span.from, snapshot.now, std::move(*state)});
    }
    return lane;
}

} // namespace

std::vector<Stretch<BrokerLaneState>> brokerLaneOf(const Snapshot& snapshot, BrokerId broker) {
    return laneOf<BrokerLaneState>(snapshot, [broker](const ClusterSpan& span) {
        const auto known = span.brokers.find(broker);
        return known != span.brokers.end()
                   ? std::optional(BrokerLaneState{known->second, span.controller == broker})
                   : std::nullopt;
    });
}

std::vector<Stretch<LeaderLaneState>> leaderLaneOf(const Snapshot& snapshot, TopicPartition partition) {
    return laneOf<LeaderLaneState>(
        snapshot, [partition](const ClusterSpan& span) -> std::optional<LeaderLaneState> {
            const PartitionMetadata* state = span.image->find(partition);
            if (state == nullptr) {
                return std::nullopt;
            }
            const bool isServed = state->leader && span.brokers.at(*state->leader).isRunning();
            return LeaderLaneState{state->leader, isServed, state->replicas, state->isr, state->elr};
        });
}

} // namespace lab
