#pragma once

#include "broker/core/contains.h"
#include "broker/kafka/clients/common/client_config.h"
#include "broker/kafka/coordinator/group/common/group_member.h"
#include "broker/kafka/share/share_partition.h"
#include "broker/kafka/storage/partition_log.h"
#include "broker/runtime/process.h"
#include "broker/sim/ledger/ledger.h"
#include "broker/sim/scenario/scenario.h"
#include "models/run/group_history.h"
#include "models/run/membership_change.h"
#include "models/text/short_names.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// What a snapshot has of one group.

namespace lab {

/// What has become of each record of a partition that a share group reads.
struct SharedRecords {
    /// The records from the start offset up to the first that was never delivered, in order.
    std::vector<InFlightRecords> inFlight;
    Deliveries deliveries;
};

/// What transactions mean for one group in one partition.
struct TransactionsInPartition {
    Offset lastStable = 0;
    /// The producer whose open transaction begins at the last stable offset, if that is below the high
    /// watermark.
    std::optional<ProducerId> oldestOpen;
    /// The producer whose open transaction has an offset for the group.
    std::optional<ProducerId> pendingCommit;
    /// How much of the lag is markers, and how much is aborted records.
    std::int64_t markersInLag = 0;
    std::int64_t abortedInLag = 0;
};

struct PartitionView {
    TopicPartition id;
    std::optional<BrokerId> leader;
    Offset logEnd = 0;
    /// For a share group, its start offset.
    std::optional<Offset> committed;
    /// The offset at which the reader's next poll() continues. For a share group, the first that was never
    /// delivered.
    std::optional<Offset> position;
    /// The first record that the reader has polled, and not processed yet.
    std::optional<Offset> firstUnprocessed;
    std::int64_t lag = 0;
    /// The consumer that reads the partition, or else an absent member for whom the coordinator keeps it.
    std::optional<ConsumerIndex> owner;
    /// The owner according to the coordinator, whatever the members are doing.
    std::optional<ConsumerIndex> assignedTo;
    /// The partition's owner in the target assignment. Set only under KIP-848.
    std::optional<ConsumerIndex> target;
    bool isRead = false;
    /// A live process takes the partition for its own, and would go on from its position and not the commit.
    bool isHeld = false;
    /// Nobody reads the partition, and not just because the group is still starting.
    bool isStranded = false;
    /// Why the partition is not read although its owner is running.
    Hindrance hindrance = Hindrance::None;
    /// In a share group, every consumer that `owner` could stand for, in order. Empty in any other.
    std::vector<ConsumerIndex> sharers;
    /// Null unless a share group has a start offset here.
    std::shared_ptr<const SharedRecords> shared;
    TransactionsInPartition transactions;

    std::vector<ConsumerIndex> owners() const {
        return sharers.empty() && owner ? std::vector{*owner} : sharers;
    }
    bool isOwnedBy(ConsumerIndex consumer) const { return owner == consumer || contains(sharers, consumer); }
};

/// What a consumer whose process is up spends its time on.
enum class Activity {
    None,
    Joining,
    Polling,
    Processing,
    /// It runs a rebalance callback that takes time.
    InCallback,
};

enum class Origin {
    Scenario,
    /// A console consumer, which a command has started.
    Command,
    /// A program that is connected to the lab. Only what its requests say is known of it.
    Connected,
    /// A member of a real cluster. Only what its coordinator tells is known of it.
    Watched,
};

struct ConsumerView {
    /// What the consumer's next start will use, with the group's topics and settings filled in.
    ConsumerSpec spec;
    NodeId node;
    Origin origin = Origin::Scenario;
    /// The settings of the running process, or else of the next start. A real consumer's unknown settings
    /// have their defaults.
    ConsumerConfig config;
    ProcessState state = ProcessState::NotStarted;
    Instant stateSince;
    std::optional<ErrorCode> failure;
    Activity activity = Activity::None;
    /// The consumer cannot reach its coordinator.
    bool isCutOff = false;

    /// The coordinator counts the running process as a member.
    bool isMember = false;
    /// The coordinator still counts the consumer as a member, but as things stand will get no more heartbeats
    /// from that member.
    bool isAbsent = false;
    bool isLeader = false;
    /// The coordinator has received the consumer's JoinGroup for the rebalance under way.
    bool hasJoined = false;
    /// Empty if the consumer has no session, or if the session stands still because the member is waiting for
    /// the coordinator.
    std::optional<Instant> sessionEnds;
    Duration sessionTimeout{};
    /// The protocol of the member that has this session, which may be an earlier process.
    GroupType sessionProtocol = GroupType::Classic;
    std::size_t partitionsOwned = 0;
    /// The consumer owns partitions of topics that are not on view. This happens only in a watched cluster.
    bool ownsHiddenPartitions = false;
    /// Empty unless the coordinator counts the consumer as a member.
    MemberId memberId;
    /// These two are set only under KIP-848.
    std::optional<Reconciliation> reconciliation;
    std::size_t partitionsInTarget = 0;
    /// The group has had members of both protocols, so the views say which this one speaks.
    bool showsProtocol = false;
    /// The records that a member of a share group holds the lock on, and when the first of those locks ends.
    std::int64_t lockedRecords = 0;
    Instant firstLockEnds = kNever;
    /// Its offsets are part of the transactions of its output.
    bool isTransactional = false;
    /// False if a search is under way and has found neither the consumer nor any of its partitions.
    bool isFound = true;
    std::optional<Instant> leftPollAt;
    std::int64_t unprocessedRecords = 0;
    std::int64_t polls = 0;
    std::int64_t emptyPolls = 0;

    /// A view of a real consumer of which nothing is known but its name.
    static ConsumerView ofReal(const std::string& name, NodeId node, Origin origin);
    bool isReal() const { return origin == Origin::Connected || origin == Origin::Watched; }
    bool readsCommitted() const { return config.fetchLimits.isolation == IsolationLevel::ReadCommitted; }
};

struct GroupView {
    GroupId id;
    GroupType type = GroupType::Classic;
    GroupState state = GroupState::Empty;
    Instant stateSince;
    Generation generation;
    /// Empty while the group has no members.
    std::string strategyName;
    /// Null while the group has no members, or if its strategy is a real client's own assignor, which the lab
    /// does not have.
    const Assignor* strategy = nullptr;
    RebalanceProtocol protocol = RebalanceProtocol::Eager;
    RebalanceCause cause;
    bool isInInitialDelay = false;
    /// When the coordinator stops waiting for members to join.
    Instant phaseEnds = kNever;
    std::size_t memberCount = 0;

    std::optional<BrokerId> coordinator;
    TopicPartition offsetsPartition;
    std::int32_t offsetsPartitionCount = 0;
    PartitionLog offsetsLog;

    /// The scenario's consumers, in the order of their nodes, and then the others as they came.
    std::vector<ConsumerView> consumers;
    /// Sorted by topic, in the scenario's order, and then by number.
    std::vector<PartitionView> partitions;
    ConsumptionTotals totals;
    /// Empty unless a consumer has an output.
    std::optional<OutputTotals> output;
    std::map<SkipCause, Skip> skips;
    GroupHistory history;
    /// How many of `partitions` were unread over time. It is summed up here, because the window cannot go
    /// through thousands of partitions' histories at every frame.
    std::vector<CoverageSpan> coverage;
    ShortNames shortNames;
    std::optional<MembershipChange> lastChange;
    /// The latest result of an assignor; null before the first.
    std::shared_ptr<const AssignorResult> assignorResult;
    /// The number of its first consumer's colour. Each group has other colours than the one before it.
    std::size_t firstColor = 0;

    bool isShare() const { return type == GroupType::Share; }
    std::size_t colorOf(ConsumerIndex consumer) const { return firstColor + consumer; }
    /// Call it after a change to `partitions` or to `history.lanes`.
    void sumUpCoverage() { coverage = history.coverageOf(allPartitions()); }

    /// Whether one of the partition's owners really reads it.
    bool isReadBy(const PartitionView& partition, ConsumerIndex owner) const {
        return isShare() ? contains(history.readersOf(partition.id), owner) : partition.isRead;
    }
    std::optional<ConsumerIndex> indexOfConsumer(NodeId node) const;
    /// True for a real consumer too, as the lab cannot tell its processes apart.
    bool mayShareInstanceId(const ConsumerView& consumer) const;

    std::optional<std::size_t> indexOfPartition(TopicPartition partition) const;
    Partitions allPartitions() const;
    std::vector<std::string> consumerNames() const;
    /// "W0, W3"
    QString listOf(const std::vector<ConsumerIndex>& some) const;
    /// Empty if no consumer is given.
    std::string_view consumerName(std::optional<ConsumerIndex> consumer) const;
    QString shortNameOf(ConsumerIndex consumer) const { return shortNames.of(consumers[consumer].spec.name); }
    /// The partitions that `owner` has, or the unowned ones if `owner` is empty.
    Partitions partitionsOf(std::optional<ConsumerIndex> owner) const;
};

} // namespace lab
