#include "models/findings/lag_findings.h"

#include "models/findings/assignment_findings.h"
#include "models/scenario/part.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace lab {

namespace {

using namespace std::chrono_literals;

/// The records that the group has had to read in this run.
std::int64_t recordsFor(const Snapshot& snapshot, const GroupSpec* spec, const PartitionView& partition) {
    const PartitionName name = snapshot.names->nameOf(partition.id);
    if (spec != nullptr && spec->committed.contains(name)) {
        return partition.logEnd - spec->committed.at(name);
    }
    const auto topic = std::ranges::find(snapshot.scenario->setup.topics, name.topic, &TopicSpec::name);
    const bool hasStartState =
        topic != snapshot.scenario->setup.topics.end() && name.partition < std::ssize(topic->logEnds);
    return partition.logEnd - (hasStartState ? topic->logEnds[static_cast<std::size_t>(name.partition)] : 0);
}

/// Kafka's partitioner sends records without a key to one partition for a whole batch, so it takes many until
/// they even out.
std::int64_t leastWeightOfHotTopic(const Snapshot& snapshot) {
    const bool hasOnlyEvenOrKeyed =
        !snapshot.producers.empty() &&
        std::ranges::all_of(snapshot.producers, [](const ProducerView& producer) {
            return producer.spec.keys > 0 || producer.spec.placement == RecordPlacement::InTurn;
        });
    return hasOnlyEvenOrKeyed ? 100 : 2000;
}

GroupLoad loadOf(const Snapshot& snapshot, const GroupView& group) {
    const bool isSettled = !isRebalancing(group.state);
    const Evidence now{snapshot.now};
    GroupLoad load{.group = group.id,
                   .type = group.type,
                   .isWeighedByLag = snapshot.realCluster.has_value(),
                   .leastWeight = leastWeightOfHotTopic(snapshot)};
    std::vector<std::int64_t> counts(group.consumers.size());
    const GroupSpec* spec = findGroup(snapshot.scenario->setup, group.id.value);
    for (const PartitionView& partition : group.partitions) {
        for (const ConsumerIndex owner : partition.assignedTo && !group.isShare()
                                             ? std::vector{*partition.assignedTo}
                                             : partition.owners()) {
            ++counts[owner];
        }
        const bool isAbandoned = isSettled && !partition.owner && !partition.assignedTo &&
                                 (partition.isStranded || partition.committed);
        load.partitions.push_back({snapshot.names->nameOf(partition.id), partition.lag, !isAbandoned,
                                   load.isWeighedByLag
                                       ? partition.lag
                                       : std::max<std::int64_t>(recordsFor(snapshot, spec, partition), 0),
                                   now});
    }
    // Under KIP-848 a group is stable for a moment before its members have heard of their partitions.
    const bool isComplete = isSettled &&
                            std::ranges::any_of(counts, [](std::int64_t count) { return count > 0; }) &&
                            std::ranges::none_of(group.consumers, &ConsumerView::ownsHiddenPartitions);
    for (ConsumerIndex index = 0; isComplete && index < group.consumers.size(); ++index) {
        if (const ConsumerView& consumer = group.consumers[index]; consumer.isMember) {
            load.members.push_back({consumer.config.clientId, counts[index], {group.stateSince}});
        }
    }
    return load;
}

/// The lowest lag in each third of the last two minutes. Commits make lag rise and fall, so only its lows
/// show a trend. Empty if the group has been reading for too short a time.
std::optional<std::array<std::int64_t, 3>> lowsOfLag(const Snapshot& snapshot, const GroupView& group) {
    const Instant start = group.coverage.empty() ? snapshot.now : group.coverage.front().from;
    const Duration third = std::min<Duration>(snapshot.now - start, 2min) / 3;
    if (third < 6s) {
        return std::nullopt;
    }
    constexpr std::int64_t kNoSample = std::numeric_limits<std::int64_t>::max();
    std::array<std::int64_t, 3> lows{kNoSample, kNoSample, kNoSample};
    for (const LagSample& sample : group.history.lag) {
        if (const auto age = static_cast<std::size_t>((snapshot.now - sample.at) / third);
            age < lows.size()) {
            std::int64_t& low = lows.at(lows.size() - 1 - age);
            low = std::min(low, snapshot.realCluster ? sample.total() : sample.unprocessed);
        }
    }
    return contains(lows, kNoSample) ? std::nullopt : std::optional(lows);
}

bool isHeldByTransaction(const GroupView& group, const PartitionView& partition) {
    return partition.owner && group.consumers[*partition.owner].readsCommitted() &&
           partition.transactions.oldestOpen && partition.position >= partition.transactions.lastStable;
}

Finding findSlowGroup(const Snapshot& snapshot, const GroupView& group) {
    constexpr std::int64_t kLeastGrowth = 20;
    Finding finding{.cause = Cause::SlowConsumer};
    const auto isBeingRead = [&](const PartitionView& partition) {
        return partition.isRead && !isHeldByTransaction(group, partition);
    };
    const std::optional<std::array<std::int64_t, 3>> lows = lowsOfLag(snapshot, group);
    if (lows && std::ranges::all_of(group.partitions, isBeingRead) &&
        (*lows)[1] >= (*lows)[0] + kLeastGrowth && (*lows)[2] >= (*lows)[1] + kLeastGrowth) {
        finding.addOccurrence({snapshot.now},
                              snapshot.realCluster ? Circumstance::SeenByLagAlone : Circumstance::Unknown);
        finding.cost.lag = group.history.lag.back().total();
    }
    return finding;
}

Finding findOpenTransactions(const Snapshot& snapshot, const GroupView& group) {
    // Transactions that take less than this are part of a healthy run.
    constexpr Duration kLongTransaction = 10s;
    Finding finding{.cause = Cause::OpenTransaction};
    if (std::ranges::none_of(group.consumers, &ConsumerView::readsCommitted)) {
        return finding;
    }
    const auto note = [&](Instant from, Instant to, TopicPartition partition) {
        if (to - from >= kLongTransaction && group.indexOfPartition(partition)) {
            finding.addOccurrence({from});
            finding.partitions.insert(snapshot.names->nameOf(partition));
            finding.cost.stall = std::max(finding.cost.stall, to - from);
        }
    };
    for (const Event& event : snapshot.events) {
        const auto* ended = event.as<event::TransactionEnded>();
        for (const TopicPartition partition : ended != nullptr ? ended->partitions : Partitions()) {
            note(ended->startedAt, event.at, partition);
        }
    }
    for (const PartitionView& partition : group.partitions) {
        const TransactionalIdView* id = partition.transactions.oldestOpen
                                            ? snapshot.transactions.of(*partition.transactions.oldestOpen)
                                            : nullptr;
        if (id != nullptr && id->isOngoing()) {
            note(*id->coordinated->metadata.startedAt, snapshot.now, partition.id);
            finding.cost.lag += partition.logEnd - partition.transactions.lastStable;
        }
    }
    return finding;
}

/// While transactions keep coming, such lag comes and goes, so it must have stood still for a while.
Finding findMarkerLag(const Snapshot& snapshot, const GroupView& group) {
    constexpr Duration kWhile = 6s;
    Finding finding{.cause = Cause::MarkerLag};
    for (const PartitionView& partition : group.partitions) {
        if (partition.lag != partition.transactions.markersInLag) {
            return {};
        }
        if (partition.lag > 0) {
            finding.addOccurrence({snapshot.now});
            finding.partitions.insert(snapshot.names->nameOf(partition.id));
            finding.cost.lag += partition.lag;
        }
    }
    for (const Event& event : snapshot.events) {
        if (event.at > snapshot.now - kWhile && event.as<event::TransactionEnded>() != nullptr) {
            return {};
        }
    }
    return finding;
}

} // namespace

Findings findingsOfLag(const Snapshot& snapshot, const GroupView& group) {
    Findings findings = findingsOfLoad(loadOf(snapshot, group));
    findings.insert(findings.end(), {findSlowGroup(snapshot, group), findOpenTransactions(snapshot, group),
                                     findMarkerLag(snapshot, group)});
    return findings;
}

} // namespace lab
