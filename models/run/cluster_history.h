#pragma once

#include "broker/core/chunked_list.h"
#include "broker/kafka/node/traffic_meter.h"
#include "broker/kafka/protocol/metadata_image.h"
#include "broker/sim/ledger/event.h"

#include <optional>
#include <vector>

namespace lab {

/// How a broker really is, whatever the controller thinks.
struct BrokerCondition {
    ProcessState state = ProcessState::Running;
    /// The broker cannot reach the controller, or ZooKeeper.
    bool isCutOff = false;
    /// The other brokers that it cannot reach.
    Brokers cutFrom;
    /// The controller's view of the broker. In ZooKeeper mode it may be ahead of the metadata image.
    BrokerStatus status = BrokerStatus::Active;

    bool isRunning() const { return state == ProcessState::Running || state == ProcessState::Closing; }
    bool operator==(const BrokerCondition&) const = default;
};

/// The state of the cluster from one change to the next. Successive metadata images share the topics that did
/// not change.
struct ClusterSpan {
    Instant from;
    SharedImage image;
    std::map<BrokerId, BrokerCondition> brokers;
    /// The broker that is the controller. Set only in ZooKeeper mode.
    std::optional<BrokerId> controller;
};

/// A broker or consumer being killed, stopped, frozen or cut off, and what came of it. The time of a phase is
/// empty until that phase is reached.
struct Failure {
    Instant at;
    NodeId node;
    /// The failed consumer's group. Empty for a broker.
    std::optional<GroupId> group;

    /// When a rebalance began that then had to wait for the failed member.
    std::optional<Instant> stalled;
    /// When the broker was fenced or dropped from an ISR, or the member was removed.
    std::optional<Instant> detected;
    /// When the broker's partitions had a leader again, or the group was stable.
    std::optional<Instant> replaced;
    /// When a record of one of the node's partitions was first processed after the failure. Under KIP-848 or
    /// a cooperative strategy, that may be before the group is stable.
    std::optional<Instant> readAgain;
    /// When the node came back, if that was before anybody had noticed its failure.
    std::optional<Instant> returned;
    /// The node led or owned partitions. If it did not, there is nothing to replace.
    bool hadPartitions = false;
    /// The consumer was its group's last member, so what follows is a wait for a new one.
    bool hasEmptiedGroup = false;

    std::int64_t lost = 0;
    std::int64_t repeated = 0;
};

struct TopicFlow {
    Traffic in;
    /// What the leaders' logs hold, including batch headers.
    Traffic stored;
    Traffic out;
};

/// Running totals at one moment.
struct TrafficSample {
    /// At most this many topics, and this many clients, are sampled.
    static constexpr std::size_t kMaxSeries = 48;

    Instant at;
    /// In the scenario's order, without __consumer_offsets.
    std::vector<TopicFlow> topics;
    /// The producers, then the consumers.
    std::vector<Traffic> clients;
};

struct ClusterHistory {
    ChunkedList<ClusterSpan> spans;
    std::vector<Failure> failures;
    ChunkedList<TrafficSample> traffic;
    /// The totals of the very moment, which may be later than the last sample.
    TrafficSample trafficNow;
};

} // namespace lab
