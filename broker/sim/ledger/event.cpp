#include "broker/sim/ledger/event.h"

#include <array>

namespace lab {

namespace {

/// `names` follows the order of the enumeration.
template <typename Enum, std::size_t Count>
std::string_view pick(Enum value, const std::array<const char*, Count>& names) {
    return names.at(static_cast<std::size_t>(value));
}

} // namespace

std::size_t firstEventFrom(const EventLog& events, Instant time) {
    return events.partitionPoint([time](const Event& event) { return event.at < time; });
}

const GroupId* groupOf(const Event& event) {
    const auto find = [](const auto& body) -> const GroupId* {
        if constexpr (requires { body.group; }) {
            return &body.group;
        }
        return nullptr;
    };
    return std::visit(find, event.body);
}

std::string_view nameOf(GroupState state) {
    return pick(state, std::array{"Empty", "PreparingRebalance", "CompletingRebalance", "Stable", "Dead",
                                  "Assigning", "Reconciling"});
}

std::string_view nameOf(RemovalReason reason) {
    return pick(reason,
                std::array{"session-timeout", "poll-timeout", "rebalance-timeout", "left", "unknown"});
}

std::string_view nameOf(RebalanceCallback callback) {
    return pick(callback, std::array{"assigned", "revoked", "lost"});
}

std::string_view nameOf(ProcessState state) {
    return pick(state, std::array{"not-started", "starting", "running", "frozen", "closing", "closed",
                                  "killed", "crashed"});
}

std::string_view nameOf(LossCause cause) {
    return pick(cause, std::array{"new-leader", "deposed-leader", "never-stored"});
}

std::string_view nameOf(Refusal refusal) {
    return pick(refusal,
                std::array{"NOT_RUNNING", "ALREADY_RUNNING", "ALREADY_FROZEN", "NOT_FROZEN", "NOT_MANUAL"});
}

std::string_view nameOf(BrokerStatus status) {
    return pick(status, std::array{"active", "shutting-down", "fenced"});
}

} // namespace lab
