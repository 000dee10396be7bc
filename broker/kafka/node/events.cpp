#include "broker/kafka/node/events.h"

namespace lab {

std::string_view nameOf(RemovalReason reason) {
    return nameAmong(reason, {"session-timeout", "poll-timeout", "rebalance-timeout", "left", "unknown"});
}

std::string_view nameOf(RebalanceCallback callback) {
    return nameAmong(callback, {"assigned", "revoked", "lost"});
}

std::string_view nameOf(OnError reaction) {
    return nameAmong(reaction, {"crash", "skip", "release", "reject"});
}

std::string_view nameOf(DeliveryFailure cause) {
    return nameAmong(cause, {"released", "rejected", "lock-expired", "session-closed"});
}

std::string_view nameOf(AbortReason reason) {
    return nameAmong(reason, {"requested", "timeout", "fenced"});
}

std::string_view nameOf(BrokerStatus status) {
    return nameAmong(status, {"active", "shutting-down", "fenced"});
}

} // namespace lab
