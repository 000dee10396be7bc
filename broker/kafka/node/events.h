#pragma once

#include "broker/core/variants.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/group_state.h"
#include "broker/kafka/protocol/metadata_image.h"
#include "broker/runtime/process.h"

#include <variant>

namespace lab {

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
    GroupType type = GroupType::Classic;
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

// Events by what they are about. A visitor may take a whole family, and the compiler names every visitor that
// does not take a new event.

using GroupEvent =
    std::variant<event::GroupStateChanged, event::MemberJoined, event::MemberRemoved, event::CallbackRan,
                 event::Committed, event::OffsetsExpired, event::OffsetsDeleted>;
/// These change who leads, follows, coordinates or controls, or which partitions there are.
using ClusterEvent = std::variant<event::CoordinatorLoaded, event::BrokerStatusChanged,
                                  event::ControllerChanged, event::LeadersChanged, event::IsrsChanged,
                                  event::ReassignmentChanged, event::PartitionsCreated, event::TopicDeleted>;
/// Records have been removed from a log.
using LogEvent = std::variant<event::Truncated, event::SegmentsDeleted, event::Compacted>;
/// A node has not got what it asked for, and nothing has changed.
using RefusalEvent = std::variant<event::ClientError, event::RegistrationRefused, event::TopicNotCreated>;

/// Something that a broker, a controller or a client has done and that is worth telling, much as Kafka would
/// log it. Heartbeats, fetches and single records are not events.
using NodeEvent =
    Joined<std::variant<event::ProcessChanged>, GroupEvent, ClusterEvent, LogEvent, RefusalEvent>;

// The names used in reports, which never depend on the user's language.
std::string_view nameOf(RemovalReason reason);
std::string_view nameOf(RebalanceCallback callback);
std::string_view nameOf(BrokerStatus status);

} // namespace lab
