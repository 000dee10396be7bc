#pragma once

#include "broker/kafka/node/delivery.h"
#include "broker/sim/ledger/event.h"

#include <deque>
#include <set>

namespace lab {

/// The requests that come so often that they hide all others, unless they are folded away.
enum class Routine {
    Heartbeat,
    Fetch,
    Produce,
    Commit,
    /// The ApiVersions request with which each connection opens.
    Connect,
};

/// The names that scripts use, in the order of Routine.
inline constexpr std::array kRoutineNames{"heartbeats", "fetches", "produces", "commits", "connects"};

struct TraceRequest {
    static constexpr std::size_t kMaxNodes = 8;

    Instant from;
    /// The trace ends at the snapshot's moment if that is earlier.
    Instant to = kNever;
    /// Clients and brokers, by name. Those that do not exist are passed over.
    std::vector<std::string> nodes;
    std::set<Routine> unfolded;

    bool operator==(const TraceRequest&) const = default;
};

/// One of three things: a message; a fold, which sums up the routine messages between two other rows; or an
/// incident, such as a kill, which happens to a node without a message.
struct TraceRow {
    /// When the message was sent, the fold began, or the incident happened.
    Instant at;
    /// Null for a fold or an incident.

    std::shared_ptr<const Delivery> message;
    /// A fold's last moment, and its number of requests of each Routine.
    Instant until = at;
    std::array<std::int64_t, kRoutineNames.size()> folded{};
    std::shared_ptr<const Event> incident;

    bool isFold() const { return !message && !incident; }
};

/// What some nodes said to each other in a span of time.
struct Trace {
    static constexpr std::size_t kMaxRows = 5000;

    Instant from;
    Instant to;
    std::vector<NodeId> nodes;
    std::deque<TraceRow> rows;
    /// Whether the span had more than kMaxRows, so that the earliest are missing.
    bool isCutShort = false;
};

} // namespace lab
