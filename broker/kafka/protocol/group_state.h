#pragma once

#include "broker/core/enum_names.h"

namespace lab {

/// The states of both types of group. Kafka: GroupState.
enum class GroupState {
    Empty,
    PreparingRebalance,
    CompletingRebalance,
    Stable,
    Dead,
    /// KIP-848: the group has changed, and the next heartbeat will bring a new target assignment.
    Assigning,
    /// KIP-848: some members have not reached their target assignments yet.
    Reconciling,
};

constexpr bool isRebalancing(GroupState state) {
    return state != GroupState::Empty && state != GroupState::Stable && state != GroupState::Dead;
}

/// The state's name as Kafka and the lab's reports spell it.
inline std::string_view nameOf(GroupState state) {
    return nameAmong(state, {"Empty", "PreparingRebalance", "CompletingRebalance", "Stable", "Dead",
                             "Assigning", "Reconciling"});
}

} // namespace lab
