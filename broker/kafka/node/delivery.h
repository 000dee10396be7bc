#pragma once

#include "broker/kafka/protocol/messages.h"
#include "broker/runtime/simulated_network.h"

namespace lab {

namespace timer {

/// A client's next deadline.
struct Wake {};

/// A group's next deadline.
struct GroupDeadline {
    GroupId group;
};

/// The maximum wait of a fetch that the broker holds for `reader` may be over.
struct FetchWait {
    NodeId reader;
};

/// The next deadline of a follower's fetches from one leader.
struct FollowerWake {
    BrokerId leader;
};

// The timers for a broker's or controller's recurring work, with one type for each part that does such work.

enum class Lifecycle {
    Heartbeat,
    Exit
};
enum class Control {
    CheckSessions,
    ClaimController,
    BalanceLeaders,
    ElectUncleanly
};
enum class Replication {
    CheckIsr,
    ExpireWrites,
    Checkpoint,
    EnforceRetention,
    Compact
};
struct ExpireOffsets {};
enum class Share {
    RetryStateRequests,
    CheckLocksAndFetches
};
enum class Transactions {
    AbortTimedOut,
    RetryMarkers,
    RetryVerifications
};

} // namespace timer

using Timer =
    std::variant<timer::Wake, timer::GroupDeadline, timer::FetchWait, timer::FollowerWake, timer::Lifecycle,
                 timer::Control, timer::Replication, timer::ExpireOffsets, timer::Share, timer::Transactions>;

/// The sender has closed or refused a connection.
struct ConnectionClosed {
    /// Empty if a broker's process has ended, which closes all connections to it.
    std::optional<ConnectionId> connection;
    /// True if the client has closed the connection, and false if the broker has.
    bool isByClient = false;
};

using Delivery = BasicDelivery<Timer, Request, Response, ConnectionClosed>;

} // namespace lab
