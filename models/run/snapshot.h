#pragma once

#include "broker/kafka/clients/common/client_config.h"
#include "broker/kafka/coordinator/group/common/group_member.h"
#include "broker/kafka/storage/partition_log.h"
#include "broker/sim/ledger/ledger.h"
#include "broker/sim/scenario/scenario.h"
#include "models/run/capabilities.h"
#include "models/run/cluster_view.h"
#include "models/run/group_history.h"
#include "models/run/membership_change.h"
#include "models/run/pipeline_view.h"
#include "models/run/trace.h"
#include "models/text/short_names.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// One moment of a run as plain, immutable data. It is all that views and charts know.

namespace lab {

struct PartitionView {
    TopicPartition id;
    std::optional<BrokerId> leader;
    Offset logEnd = 0;
    std::optional<Offset> committed;
    /// Where the reader's next poll() goes on.
    std::optional<Offset> position;
    std::int64_t lag = 0;
    /// Who reads it, or else an absent member for whom the coordinator keeps it.
    std::optional<ConsumerIndex> owner;
    /// As the coordinator has it, whatever the members are doing.
    std::optional<ConsumerIndex> assignedTo;
    /// Only under KIP-848: whose it is to be.
    std::optional<ConsumerIndex> target;
    bool isRead = false;
    /// Nobody reads it, and not just because the group is still starting.
    bool isStranded = false;
    /// Why an owner that runs does not read it.
    Hindrance hindrance = Hindrance::None;
};

/// What a consumer whose process is up spends its time on.
enum class Activity {
    None,
    Joining,
    Polling,
    Processing,
};

enum class Origin {
    Simulated,
    /// A program that is connected to the lab. Only what its requests say is known of it.
    Connected,
    /// A member of a real cluster. Only what its coordinator tells is known of it.
    Watched,
};

struct ConsumerView {
    /// What the next start uses, with the group's topics and settings filled in.
    ConsumerSpec spec;
    NodeId node;
    Origin origin = Origin::Simulated;
    /// What the running process uses, or else the next one. What is not known of a real one is the default.
    ConsumerConfig config;
    ProcessState state = ProcessState::NotStarted;
    Instant stateSince;
    std::optional<ErrorCode> failure;
    Activity activity = Activity::None;
    /// It cannot reach its coordinator.
    bool isCutOff = false;

    /// The coordinator counts the running process as a member.
    bool isMember = false;
    /// The coordinator keeps a member for it from which it will hear nothing as things stand.
    bool isAbsent = false;
    bool isLeader = false;
    /// Its JoinGroup is in, for the rebalance under way.
    bool hasJoined = false;
    /// Empty if it has no session, or that stands still.
    std::optional<Instant> sessionEnds;
    Duration sessionTimeout{};

    std::size_t partitionsOwned = 0;
    /// In a watched cluster, it owns partitions of topics that are not on view.
    bool ownsHiddenPartitions = false;
    /// Empty unless the coordinator has a member for it.
    MemberId memberId;
    /// Only under KIP-848.
    std::optional<Reconciliation> reconciliation;
    std::size_t partitionsInTarget = 0;
    /// False if a search is under way and has found neither it nor any of its partitions.
    bool isFound = true;
    std::optional<Instant> leftPollAt;
    std::int64_t unprocessedRecords = 0;
    std::int64_t polls = 0;
    std::int64_t emptyPolls = 0;

    /// One of which nothing is known but its name.
    static ConsumerView ofReal(const std::string& name, NodeId node, Origin origin);
    bool isReal() const { return origin != Origin::Simulated; }
};

struct GroupView {
    GroupId id;
    GroupType type = GroupType::Classic;
    GroupState state = GroupState::Empty;
    Instant stateSince;
    Generation generation;
    /// Empty while the group has no members.
    std::string strategyName;
    /// Null then too, and if it is a real client's own.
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

    /// The simulated ones, in the order of their nodes, and then the real ones.
    std::vector<ConsumerView> consumers;
    /// By topic, in the scenario's order, and then by number.
    std::vector<PartitionView> partitions;
    ConsumptionTotals totals;
    GroupHistory history;
    /// Of `partitions`. The window could not go through thousands of lanes for each frame.
    std::vector<CoverageSpan> coverage;
    ShortNames shortNames;
    std::optional<MembershipChange> lastChange;
    /// The latest that an assignor has made; null before the first.
    std::shared_ptr<const AssignorResult> assignorResult;

    /// Call it after a change to `partitions` or to the lanes.
    void sumUpCoverage() { coverage = history.coverageOf(allPartitions()); }

    std::optional<ConsumerIndex> indexOfConsumer(NodeId node) const;
    std::optional<std::size_t> indexOfPartition(TopicPartition partition) const;
    Partitions allPartitions() const;
    std::vector<std::string> consumerNames() const;
    /// Empty if no consumer is given.
    std::string_view consumerName(std::optional<ConsumerIndex> consumer) const;
    QString shortNameOf(ConsumerIndex consumer) const { return shortNames.of(consumers[consumer].spec.name); }
    /// The partitions that `owner` has; or, without one, those that nobody has.
    Partitions partitionsOf(std::optional<ConsumerIndex> owner) const;
};

struct ProducerView {
    /// As the actions so far have left it.
    ProducerSpec spec;
    ProcessState state = ProcessState::NotStarted;
    ProductionTotals totals;
};

struct Observation;

/// When a watched cluster last answered, and what it said. Only a snapshot of a real cluster has this.
struct RealClusterStatus {
    /// Of the last look that succeeded.
    Instant at;
    std::shared_ptr<const Observation> observation;
    /// Why the looks since have failed. Unless it is empty, all else is stale.
    QString trouble;
    /// Some brokers did not answer the last look, so what only they know is older than the rest.
    bool isPartlyStale = false;
    /// From when to when nothing could be seen.
    std::vector<std::pair<Instant, Instant>> gaps;
};

struct Snapshot {
    Instant now;
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const Names> names;
    ShortNames shortTopics;
    MetadataImage metadata;
    EventLog events;
    std::vector<GroupView> groups;
    std::vector<ProducerView> producers;
    ClusterView cluster;
    /// The records that the watched consumer processed last, oldest first.
    std::deque<ConsoleEntry> console;
    /// Of the watched replica. Empty while there is no partition.
    std::optional<LogView> log;
    /// Empty in a run without consumers.
    std::optional<NodeId> watchedConsumer;
    /// Of the watched consumer. Empty unless that is running.
    std::optional<PipelineView> pipeline;
    /// The watched consumer is a real one, which has no pipeline that the lab can see.
    bool isPipelineHidden = false;
    /// Null unless one was asked for.
    std::shared_ptr<const Trace> trace;
    Capabilities can;
    /// Empty for a simulated cluster. To decide what to draw or to offer, ask `can` instead.
    std::optional<RealClusterStatus> realCluster;

    bool isStale() const { return realCluster && !realCluster->trouble.isEmpty(); }
    bool isPartlyStale() const { return realCluster && realCluster->isPartlyStale; }
    QString shortNameOf(TopicPartition partition) const { return shortTopics.of(names->nameOf(partition)); }
    /// Null if there is none of that name.
    const ConsumerView* findConsumer(const std::string& name) const;
    /// Whether both are moments of one run.
    bool sharesRunWith(const Snapshot& other) const { return scenario == other.scenario; }
};

using SharedSnapshot = std::shared_ptr<const Snapshot>;

/// The group that the window shows, and the snapshot that keeps it alive.
struct GroupFocus {
    SharedSnapshot snapshot;
    /// Null if the scenario has no groups.
    const GroupView* group = nullptr;

    /// The group of the same id in another snapshot.
    GroupFocus in(const SharedSnapshot& other) const;
    /// Among the group's partitions.
    std::optional<std::size_t> indexOfPartition(const PartitionName& name) const;
};

/// What is too large to put into every snapshot for everything. Names outlast a change of the scenario.
struct Watch {
    /// Empty, or one that does not exist, for the first.
    std::string consumer;
    /// Empty, or one that does not exist, for the first partition.
    std::optional<PartitionName> partition;
    /// Empty for the leader.
    std::optional<BrokerId> broker;
    std::optional<TraceRequest> trace;
};

SharedSnapshot takeSnapshot(const Run& run, const Watch& watch = {},
                            std::shared_ptr<const Trace> trace = nullptr);

} // namespace lab
