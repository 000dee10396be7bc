#pragma once

#include "broker/core/variants.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/protocol/group_state.h"
#include "broker/kafka/protocol/metadata_image.h"
#include "broker/kafka/storage/transaction_marker.h"
#include "broker/runtime/process.h"

#include <variant>

namespace lab {

enum class RemovalReason {
    SessionTimeout,
    PollTimeout,
    RebalanceTimeout,
    Left,
    /// The reason is unknown, because the member was in a real cluster that the lab only watches from
    /// outside.
    Unseen,
};

enum class RebalanceCallback {
    Assigned,
    Revoked,
    Lost,
};

/// Why a replica could be elected, in the order in which a controller looks for one.
enum class ElectionBasis {
    Isr,
    Elr,
    /// With the ISR and the ELR both empty, the last leader is elected whatever the settings say.
    LastLeader,
    AnyReplica,
};

/// What an application does when its processing throws. The last two are only for share groups.
enum class OnError {
    /// The exception leaves the poll loop. The process ends without a commit, and without leaving its group.
    Crash,
    Skip,
    Release,
    Reject,
};

/// Why records of a share group were delivered and not accepted.
enum class DeliveryFailure {
    Released,
    Rejected,
    LockExpired,
    /// The member has closed its session with the leader, or its connection has closed.
    SessionClosed,
};

/// Why a coordinator has aborted a transaction.
enum class AbortReason {
    /// Its producer asked for it, by choice or after an error.
    Requested,
    Timeout,
    /// Another process has taken the transactional id.
    Fenced,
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
    /// The node is a real client, so its state is only inferred from its connection.
    bool isReal = false;
    /// A supervisor has started the process again, and no action.
    bool isBySupervisor = false;
};

struct GroupStateChanged {
    GroupId group;
    GroupState state = GroupState::Empty;
    Generation generation;
    std::string protocol;
    std::size_t members = 0;
};

/// A group with members has changed between the classic protocol and KIP-848.
struct GroupConverted {
    GroupId group;
    GroupType type = GroupType::Classic;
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

/// An application's processing has thrown on a poison record.
struct ProcessingFailed {
    GroupId group;
    NodeId member;
    TopicPartition partition;
    Offset offset = 0;
    OnError reaction = OnError::Crash;
};

/// A share group's member no longer holds the records at the offsets [from, to), and has not accepted them.
struct DeliveryFailed {
    GroupId group;
    NodeId member;
    TopicPartition partition;
    Offset from = 0;
    Offset to = 0;
    std::int16_t deliveries = 0;
    DeliveryFailure cause = DeliveryFailure::Released;
    /// If not, the records are available again.
    bool isArchived = false;
};

struct Committed {
    GroupId group;
    /// The member that committed. Empty if an administrator has reset the offsets.
    std::optional<NodeId> member;
    std::vector<PartitionOffset> offsets;
    /// Set if the offsets were in a transaction of this producer, and have taken effect with its marker.
    std::optional<ProducerId> producer;
};

struct OffsetsExpired {
    GroupId group;
    Partitions partitions;
};

/// Committed offsets were deleted, by an administrator or because their topic was deleted.
struct OffsetsDeleted {
    GroupId group;
    Partitions partitions;
};

/// A coordinator has given a transactional id's producer id to a process, with a new epoch.
struct ProducerInitialized {
    TransactionalId id;
    NodeId client;
    ProducerIdAndEpoch producer;
};

/// A coordinator has stored its decision on a transaction. The markers follow.
struct TransactionEnded {
    TransactionalId id;
    ProducerId producer;
    TransactionResult result = TransactionResult::Commit;
    Instant startedAt;
    Partitions partitions;
    // A coordinator that has taken over from another does not know these two, so the observer fills them in.
    NodeId client;
    AbortReason reason = AbortReason::Requested;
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
    /// The broker was fenced because its session timed out.
    bool hasTimedOut = false;
    /// The broker is in a real cluster that the lab watches. All that is known is whether the cluster's
    /// metadata lists it.
    bool isWatched = false;
};

/// A broker's new process cannot register, because its previous process still has a session.
struct RegistrationRefused {
    BrokerId broker;
};

/// Another broker, or none, is now the controller. This happens only in ZooKeeper mode.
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
        ElectionBasis basis = ElectionBasis::Isr;

        bool isUnclean() const { return basis >= ElectionBasis::LastLeader; }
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

/// The eligible leader replicas of some partitions have changed.
struct ElrsChanged {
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
    /// The log end offset before and after the truncation.
    Offset from = 0;
    Offset to = 0;
    /// The records had not reached the disk when the broker lost power.
    bool isByPowerCut = false;
};

/// Retention has deleted segments of a leader's log. Followers delete and compact their logs too, but only
/// the leader reports it.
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

// Events are grouped into families by their subject. A visitor may handle a whole family at once, and the
// build fails for each visitor that does not handle a new event.

using GroupEvent =
    std::variant<event::GroupStateChanged, event::GroupConverted, event::MemberJoined, event::MemberRemoved,
                 event::CallbackRan, event::ProcessingFailed, event::DeliveryFailed, event::Committed,
                 event::OffsetsExpired, event::OffsetsDeleted>;
/// The events that change a leader, an ISR or ELR, a coordinator, the controller, a broker's status or the
/// set of partitions.
using ClusterEvent =
    std::variant<event::CoordinatorLoaded, event::BrokerStatusChanged, event::ControllerChanged,
                 event::LeadersChanged, event::IsrsChanged, event::ElrsChanged, event::ReassignmentChanged,
                 event::PartitionsCreated, event::TopicDeleted>;
using TransactionEvent = std::variant<event::ProducerInitialized, event::TransactionEnded>;
/// The events in which records are removed from a log.
using LogEvent = std::variant<event::Truncated, event::SegmentsDeleted, event::Compacted>;
/// The events in which a node's request fails, and nothing changes.
using RefusalEvent = std::variant<event::ClientError, event::RegistrationRefused, event::TopicNotCreated>;

/// Something that a broker, a controller or a client has done and that is worth telling, much as Kafka would
/// log it. Heartbeats, fetches and single records are not events.
using NodeEvent = Joined<std::variant<event::ProcessChanged>, GroupEvent, ClusterEvent, TransactionEvent,
                         LogEvent, RefusalEvent>;

// The names used in reports, which never depend on the user's language.
std::string_view nameOf(RemovalReason reason);
std::string_view nameOf(RebalanceCallback callback);
std::string_view nameOf(OnError reaction);
std::string_view nameOf(DeliveryFailure cause);
std::string_view nameOf(BrokerStatus status);
std::string_view nameOf(AbortReason reason);

} // namespace lab
