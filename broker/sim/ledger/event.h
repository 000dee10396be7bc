#pragma once

#include "broker/core/chunked_list.h"
#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/sim/scenario/action.h"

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
    /// KIP-848: the group has changed, and the next heartbeat will bring a new target assignment.
    Assigning,
    /// KIP-848: some members do not have their targets yet.
    Reconciling,
};

constexpr bool isRebalancing(GroupState state) {
    return state != GroupState::Empty && state != GroupState::Stable && state != GroupState::Dead;
}

enum class RemovalReason {
    SessionTimeout,
    PollTimeout,
    RebalanceTimeout,
    Left,
    /// In a real cluster that is watched from outside.
    Unseen,
};

enum class RebalanceCallback {
    Assigned,
    Revoked,
    Lost,
};

enum class ProcessState {
    NotStarted,
    /// A broker that is not registered yet.
    Starting,
    Running,
    Frozen,
    Closing,
    Closed,
    Killed,
    /// Ended by an exception out of poll().
    Crashed,
};

enum class LossCause {
    /// A new leader lacks records that an earlier one had acknowledged.
    NewLeader,
    /// The acknowledgement reached the producer when its broker was no longer the leader.
    DeposedLeader,
    /// Under acks=0, the broker was down or refused them.
    NeverStored,
};

/// Why an action cannot be carried out, when the reason is not one of Kafka's errors.
enum class Refusal {
    NotRunning,
    AlreadyRunning,
    AlreadyFrozen,
    NotFrozen,
    /// The consumer does not list a strategy that takes its wishes.
    NotManual,
};

/// What sent a group into a rebalance.
struct RebalanceCause {
    enum class Kind {
        MemberJoined,
        MemberRemoved,
        /// A current member joined again: its subscription or the topics changed, or it gave up partitions.
        MemberRejoined,
        /// The leader's assignment could not be written to __consumer_offsets.
        AssignmentNotStored,
        /// KIP-848: the coordinator has seen the subscribed topics change.
        TopicsChanged,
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
    NodeId node;
    ProcessState state = ProcessState::Running;
    /// Then the state is what its connection suggests.
    bool isReal = false;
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

/// By an administrator, or with their topic.
struct OffsetsDeleted {
    GroupId group;
    Partitions partitions;
};

struct ClientError {
    NodeId client;
    ErrorCode error = ErrorCode::None;
};

/// A broker has read a group back from __consumer_offsets.
struct CoordinatorLoaded {
    GroupId group;
    BrokerId broker;
    GroupState state = GroupState::Empty;
    Generation generation;
    /// Under KIP-848 the generation is the group epoch.
    bool isConsumerGroup = false;
};

struct BrokerStatusChanged {
    BrokerId broker;
    BrokerStatus status = BrokerStatus::Active;
    /// It was fenced for its silence.
    bool hasTimedOut = false;
    /// Of a real cluster, of which it is only known whether it lists the broker.
    bool isWatched = false;
};

/// A broker has started while its last process still has a session.
struct RegistrationRefused {
    BrokerId broker;
};

/// Only in ZooKeeper mode.
struct ControllerChanged {
    std::optional<BrokerId> controller;
};

/// One decision of the controller, which may concern thousands of partitions.
struct LeadersChanged {
    struct Change {
        TopicPartition partition;
        std::optional<BrokerId> from;
        std::optional<BrokerId> to;
        LeaderEpoch epoch;
        bool isUnclean = false;
    };

    std::vector<Change> changes;
};

struct IsrsChanged {
    struct Change {
        TopicPartition partition;
        Brokers from;
        Brokers to;
    };

    std::vector<Change> changes;
};

struct ReassignmentChanged {
    TopicPartition partition;
    Brokers target;
    bool isComplete = false;
};

struct PartitionsCreated {
    TopicId topic;
    std::int32_t from = 0;
    std::int32_t to = 0;
};

/// A topic that clients ask for cannot be created, as there are too few brokers for its replicas.
struct TopicNotCreated {
    TopicId topic;
    std::int32_t replicationFactor = 0;
    std::int32_t availableBrokers = 0;
};

struct TopicDeleted {
    TopicId topic;
};

struct Truncated {
    TopicPartition partition;
    BrokerId broker;
    /// The log's end before and after.
    Offset from = 0;
    Offset to = 0;
};

/// Records that their producer takes for written are not in the leader's log.
struct RecordsLost {
    TopicPartition partition;
    std::int64_t records = 0;
    LossCause cause = LossCause::NewLeader;
    /// The last leader that had the records or, if none had, the broker to which they were sent.
    BrokerId broker;
    /// The same broker has just lost others of this partition in the same way.
    bool continues = false;
};

/// Lost records are back, as a replica that still had them has been elected.
struct RecordsRestored {
    TopicPartition partition;
    std::int64_t records = 0;
};

/// Of a leader's log, like Compacted. Each follower does the same for itself.
struct SegmentsDeleted {
    TopicPartition partition;
    std::int64_t segments = 0;
    Offset logStart = 0;
    bool isBySize = false;
};

struct Compacted {
    TopicPartition partition;
    std::int64_t removed = 0;
};

} // namespace event

/// Something worth telling. Heartbeats, fetches and single records are not.
struct Event {
    using Body =
        std::variant<event::ActionTaken, event::ActionRejected, event::ProcessChanged,
                     event::GroupStateChanged, event::MemberJoined, event::MemberRemoved, event::CallbackRan,
                     event::Committed, event::OffsetsExpired, event::OffsetsDeleted, event::ClientError,
                     event::CoordinatorLoaded, event::BrokerStatusChanged, event::RegistrationRefused,
                     event::ControllerChanged, event::LeadersChanged, event::IsrsChanged,
                     event::ReassignmentChanged, event::PartitionsCreated, event::TopicNotCreated,
                     event::TopicDeleted, event::Truncated, event::RecordsLost, event::RecordsRestored,
                     event::SegmentsDeleted, event::Compacted>;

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
std::string_view nameOf(GroupState state);
std::string_view nameOf(RemovalReason reason);
std::string_view nameOf(RebalanceCallback callback);
std::string_view nameOf(ProcessState state);
std::string_view nameOf(LossCause cause);
std::string_view nameOf(Refusal refusal);
std::string_view nameOf(BrokerStatus status);

} // namespace lab
