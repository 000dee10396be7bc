#pragma once

#include "broker/core/contains.h"
#include "broker/kafka/clients/common/client_config.h"
#include "broker/kafka/storage/partition_log.h"
#include "broker/sim/ledger/ledger.h"
#include "broker/sim/scenario/scenario.h"
#include "models/run/capabilities.h"
#include "models/run/cluster_view.h"
#include "models/run/group_view.h"
#include "models/run/pipeline_view.h"
#include "models/run/producer_pipeline.h"
#include "models/run/progress.h"
#include "models/run/record_journey.h"
#include "models/run/trace.h"
#include "models/run/transaction_view.h"
#include "models/run/transits.h"
#include "models/shell/program/machine.h"
#include "models/shell/terminal_view.h"
#include "models/text/short_names.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

// One moment of a run as plain, immutable data. It is all that views and charts know.

namespace lab {

struct ProducerView {
    /// The producer's spec, with the changes that actions have made so far.
    ProducerSpec spec;
    ProcessState state = ProcessState::NotStarted;
    ProductionTotals totals;
    /// The settings of the running process. Empty while there is none.
    std::optional<ProducerConfig> config;
};

struct ClusterObservation;

/// When a watched cluster last answered, and what it said. Only a snapshot of a real cluster has this.
struct RealClusterStatus {
    /// When the cluster last answered.
    Instant at;
    std::shared_ptr<const ClusterObservation> observation;
    /// Why the cluster has not been seen since. If this is not empty, the whole snapshot is stale.
    QString trouble;
    /// Some brokers did not answer last time, so what only they know is older than the rest.
    bool isPartlyStale = false;
    /// The spans of time in which the cluster could not be seen.
    std::vector<std::pair<Instant, Instant>> gaps;
};

/// What it takes to draw single records and messages.
struct RecordFlow {
    /// The latest leader's log of each partition.
    std::map<TopicPartition, PartitionLog> logs;
    Transits transits;
};

/// What a snapshot can have only from a second replay of its run. Each is null unless it was asked for.
struct Replayed {
    std::shared_ptr<const Trace> trace;
    std::shared_ptr<const RecordJourney> journey;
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
    /// The same for each consumer whose console is watched.
    std::map<NodeId, Console> consoles;
    /// The log of the watched replica. Empty while there is no partition.
    std::optional<LogView> log;
    /// Empty in a run without consumers.
    std::optional<NodeId> watchedConsumer;
    /// The fetch pipeline of the watched consumer. Empty unless that consumer is running.
    std::optional<PipelineView> pipeline;
    /// The watched consumer is a real one, which has no pipeline that the lab can see.
    bool isPipelineHidden = false;
    /// A producer, or a consumer with an output. Empty in a run without either.
    std::optional<NodeId> watchedProducer;
    /// Empty unless the watched producer is running.
    std::optional<ProducerPipeline> producerPipeline;
    TransactionsView transactions;
    /// Null unless a trace was asked for.
    std::shared_ptr<const Trace> trace;
    /// Empty if the scenario is larger than Run::kMostDetailed.
    std::optional<RecordFlow> flow;
    /// The journey of the followed record. Null if none is followed, or it is not in the log.
    std::shared_ptr<const RecordJourney> journey;
    /// Every replica of the partition that is watched for its replicas.
    std::vector<LogView> replicaLogs;
    /// The terminals that have been typed into, by their numbers, and what they share.
    std::map<std::int32_t, shell::TerminalView> terminals;
    shell::Machine machine;

    Capabilities can;
    /// Empty for a simulated cluster. To decide what to draw or to offer, ask `can` instead.
    std::optional<RealClusterStatus> realCluster;

    bool isStale() const { return realCluster && !realCluster->trouble.isEmpty(); }
    bool isPartlyStale() const { return realCluster && realCluster->isPartlyStale; }
    /// Whether all that was typed into the terminals has had its effect.
    bool areCommandsAnswered() const {
        return std::ranges::all_of(std::views::values(terminals), &shell::TerminalView::isAnswered);
    }

    QString shortNameOf(TopicPartition partition) const { return shortTopics.of(names->nameOf(partition)); }
    /// "first-0..2, first-6", with the topics' short names.
    QString shortListOf(const Partitions& partitions) const;
    /// Null if there is none of that name.
    const ConsumerView* findConsumer(const std::string& name) const;
    const ProducerView* findProducer(const std::string& name) const;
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
    /// The partition's index in the group's `partitions`.
    std::optional<std::size_t> indexOfPartition(const PartitionName& name) const;
};

/// Chooses the consumer, log and trace that a snapshot shows in detail, as it would be too large with all of
/// them. They are given by name, because names stay valid when the scenario changes.
struct Watch {
    /// If this is empty or unknown, the first consumer that runs is watched.
    std::string consumer;
    /// If this is empty or unknown, the first partition is watched.
    std::optional<PartitionName> partition;
    /// The broker whose replica is watched. Empty for the leader.
    std::optional<BrokerId> broker;
    std::optional<TraceRequest> trace;
    /// The consumers whose consoles are shown side by side.
    std::vector<std::string> consoles;
    /// The partition whose replicas are shown record by record.
    std::optional<PartitionName> replicasOf;
    /// The record that is followed.
    std::optional<RecordAddress> record;
    /// A client that writes, or a transactional id. If this is empty or unknown, the first of each is
    /// watched.
    std::string producer;
};

SharedSnapshot takeSnapshot(const Run& run, const Watch& watch = {}, Replayed replayed = {});
/// Runs the scenario from its start up to that time.
SharedSnapshot snapshotAt(Scenario scenario, Instant time, const Progress& progress);

} // namespace lab
