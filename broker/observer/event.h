#pragma once

#include "broker/core/chunked_list.h"
#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "broker/protocol/error_code.h"
#include "broker/world/action.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lab {

enum class GroupState {
    Empty,
    PreparingRebalance,
    CompletingRebalance,
    Stable,
    Dead,
};

enum class RemovalReason {
    SessionTimeout,
    PollTimeout,
    RebalanceTimeout,
    Left,
};

enum class RebalanceCallback {
    Assigned,
    Revoked,
    Lost,
};

enum class ProcessState {
    NotStarted,
    Running,
    Frozen,
    Closing,
    Closed,
    Killed,
    /// Ended by an exception out of poll().
    Crashed,
};

/// Why an action cannot be carried out, when the reason is not one of Kafka's errors.
enum class Refusal {
    NotRunning,
    AlreadyRunning,
    AlreadyFrozen,
    NotFrozen,
};

/// What sent a group into a rebalance.
struct RebalanceCause {
    enum class Kind {
        MemberJoined,
        MemberRemoved,
        /// A current member joined again: its subscription or the topics changed, or it gave up partitions.
        MemberRejoined,
    };

    Kind kind = Kind::MemberJoined;
    NodeId member;
    std::optional<RemovalReason> removal;
};

namespace event {

struct ActionTaken {
    Action action;
    /// The node that the action's target resolved to.
    std::optional<NodeId> target;
};

struct ActionRejected {
    Action action;
    std::optional<NodeId> target;
    std::variant<ErrorCode, Refusal> reason;
};

struct ProcessChanged {
    NodeId client;
    ProcessState state = ProcessState::Running;
};

struct GroupStateChanged {
    GroupId group;
    GroupState state = GroupState::Empty;
    Generation generation;
    std::string protocol;
    std::size_t members = 0;
};

struct MemberJoined {
    GroupId group;
    NodeId member;
};

struct MemberRemoved {
    GroupId group;
    NodeId member;
    RemovalReason reason = RemovalReason::Left;
};

struct CallbackRan {
    GroupId group;
    NodeId member;
    RebalanceCallback callback = RebalanceCallback::Assigned;
    Partitions partitions;
};

struct Committed {
    GroupId group;
    /// Empty for a reset of offsets.
    std::optional<NodeId> member;
    std::vector<PartitionOffset> offsets;
};

struct OffsetsExpired {
    GroupId group;
    Partitions partitions;
};

struct ClientError {
    NodeId client;
    ErrorCode error = ErrorCode::None;
};

} // namespace event

/// Something worth telling. Heartbeats, fetches and single records are not.
struct Event {
    using Body =
        std::variant<event::ActionTaken, event::ActionRejected, event::ProcessChanged,
                     event::GroupStateChanged, event::MemberJoined, event::MemberRemoved, event::CallbackRan,
                     event::Committed, event::OffsetsExpired, event::ClientError>;

    Instant at;
    Body body;

    /// Null if the event is of another kind.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&body);
    }
};

using EventLog = ChunkedList<Event>;

/// The index of the first event at or after `time`.
std::size_t firstEventFrom(const EventLog& events, Instant time);

// The names used in reports, which never depend on the user's language.
std::string_view nameOf(GroupState state);
std::string_view nameOf(RemovalReason reason);
std::string_view nameOf(RebalanceCallback callback);
std::string_view nameOf(ProcessState state);
std::string_view nameOf(Refusal refusal);

} // namespace lab
