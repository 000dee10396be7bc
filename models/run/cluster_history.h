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
    /// From the controller, or from ZooKeeper.
    bool isCutOff = false;
    /// The other brokers that it cannot reach.
    Brokers cutFrom;
    /// The controller's view. In ZooKeeper mode it may be ahead of the image.
    BrokerStatus status = BrokerStatus::Active;

    bool isRunning() const { return state == ProcessState::Running || state == ProcessState::Closing; }
    bool operator==(const BrokerCondition&) const = default;
};

/// The cluster from one change to the next. Images share the topics that did not change.
struct ClusterSpan {
    Instant from;
    SharedImage image;
    std::map<BrokerId, BrokerCondition> brokers;
    /// Only in ZooKeeper mode.
    std::optional<BrokerId> controller;
};

/// A broker's or consumer's kill, stop, freeze or cut, and what came of it. A phase that has not ended is
/// empty.
struct Failure {
    Instant at;
    NodeId node;
    /// Empty for a broker.
    std::optional<GroupId> group;

    /// A rebalance began that then had to wait for the member.
    std::optional<Instant> stalled;
    /// The broker was fenced or dropped from an ISR, or the member was removed.
    std::optional<Instant> detected;
    /// Its partitions had a leader again, or the group was stable.
    std::optional<Instant> replaced;
    /// The first record of one of its partitions was processed.
    std::optional<Instant> readAgain;
    /// It came back before anybody had noticed.
    std::optional<Instant> returned;
    /// It led, or owned, partitions. If not, there is nothing to replace.
    bool hadPartitions = false;
    /// It was the last member, so what follows is a wait for a new one.
    bool hasEmptiedGroup = false;

    std::int64_t lost = 0;
    std::int64_t repeated = 0;
};

struct TopicFlow {
    Traffic in;
    /// In the leaders' logs, with batch headers.
    Traffic stored;
    Traffic out;
};

/// Running totals at one moment.
struct TrafficSample {
    /// Only so many topics, and so many clients, have a history.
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
};

} // namespace lab
