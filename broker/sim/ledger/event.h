#pragma once

#include "broker/core/chunked_list.h"
#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "broker/core/variants.h"
#include "broker/kafka/node/events.h"
#include "broker/sim/scenario/action.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lab {

enum class LossCause {
    /// A new leader lacks records that an earlier one had acknowledged.
    NewLeader,
    /// The acknowledgement reached the producer when its broker was no longer the leader.
    DeposedLeader,
    /// The records were sent with acks=0, and the broker was down or refused them.
    NeverStored,
    /// A producer epoch was given out twice, and the leader took new batches for retries of old ones.
    TakenForRetry,
};

/// Why an action cannot be carried out, when the reason is not one of Kafka's errors.
enum class Refusal {
    NotRunning,
    AlreadyRunning,
    AlreadyFrozen,
    NotFrozen,
    /// An assign action names a consumer that does not use the manual strategy.
    NotManual,
    /// A commit or abort action names a producer without a transactional.id.
    NotTransactional,
    /// The action names something that only a command could have made, and none has.
    UnknownName,
};

namespace event {

struct ActionTaken {
    Action action;
    /// The node that the action's target resolved to.
    std::optional<NodeId> target;
    /// The action is one step of a rolling restart, and is not itself in the scenario.
    bool isStep = false;
};

struct ActionRejected {
    Action action;
    std::optional<NodeId> target;
    std::variant<ErrorCode, Refusal> reason;

    /// Whether the action may have taken effect after all, because its request timed out or lost its
    /// connection.
    bool isInDoubt() const {
        return reason == decltype(reason)(ErrorCode::RequestTimedOut) ||
               reason == decltype(reason)(ErrorCode::NetworkException);
    }
};

/// Records that their producer believes to be written are not in the leader's log.
struct RecordsLost {
    TopicPartition partition;
    std::int64_t records = 0;
    LossCause cause = LossCause::NewLeader;
    /// The last leader that had the records or, if none had, the broker to which they were sent.
    BrokerId broker;
    /// Whether the same broker has just lost other records of this partition for the same cause.
    bool continues = false;

    /// Only records that some log has held can come back.
    bool wereStored() const { return cause == LossCause::NewLeader || cause == LossCause::DeposedLeader; }
};

/// Lost records are back, as a replica that still had them has been elected.
struct RecordsRestored {
    TopicPartition partition;
    std::int64_t records = 0;
};

} // namespace event

/// One entry of a run's event log. It is either something that a node reports, or something that only the
/// simulator knows, such as an action or a loss of records.
struct Event {
    using Body = Joined<NodeEvent, std::variant<event::ActionTaken, event::ActionRejected, event::RecordsLost,
                                                event::RecordsRestored>>;

    Instant at;
    Body body;

    /// Null if the event is of another kind.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&body);
    }
};

/// Null for an event that is not about one group.
const GroupId* groupOf(const Event& event);

using EventLog = ChunkedList<Event>;

/// The index of the first event at or after `time`.
std::size_t firstEventFrom(const EventLog& events, Instant time);

// The names used in reports, which never depend on the user's language.
std::string_view nameOf(LossCause cause);
std::string_view nameOf(Refusal refusal);

} // namespace lab
