#include "broker/sim/ledger/event.h"

namespace lab {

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

std::string_view nameOf(LossCause cause) {
    return nameAmong(cause, {"new-leader", "deposed-leader", "never-stored", "taken-for-retry"});
}

std::string_view nameOf(Refusal refusal) {
    return nameAmong(refusal, {"NOT_RUNNING", "ALREADY_RUNNING", "ALREADY_FROZEN", "NOT_FROZEN", "NOT_MANUAL",
                               "NOT_TRANSACTIONAL", "UNKNOWN_NAME"});
}

} // namespace lab
