#include "models/findings/cluster_findings.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace lab {

namespace {

Finding findLostRecords(const Snapshot& snapshot) {
    Finding finding{.cause = Cause::RecordsLost};
    PartitionMap<std::optional<ElectionBasis>> elections;
    for (const Event& event : snapshot.events) {
        if (const auto* leaders = event.as<event::LeadersChanged>()) {
            for (const event::LeadersChanged::Change& change : leaders->changes) {
                elections[change.partition] = change.basis;
            }
        } else if (const auto* loss = event.as<event::RecordsLost>(); loss != nullptr && loss->wereStored()) {
            finding.addOccurrence({event.at}, elections.get(loss->partition) == ElectionBasis::AnyReplica
                                                  ? Circumstance::UncleanElection
                                                  : Circumstance::Unknown);
            finding.partitions.insert(snapshot.names->nameOf(loss->partition));
            finding.cost.lost += loss->records;
        } else if (const auto* restored = event.as<event::RecordsRestored>()) {
            finding.cost.lost -= restored->records;
        }
    }
    return finding.cost.lost > 0 ? finding : Finding();
}

/// As in Kafka, a replica that a reassignment is still filling does not count.
bool isUnderReplicated(const PartitionMetadata& partition) {
    return partition.leader && std::ranges::any_of(partition.replicas, [&](BrokerId broker) {
               return !contains(partition.isr, broker) &&
                      !(partition.reassignment && contains(partition.reassignment->adding, broker));
           });
}

bool isOffline(const PartitionMetadata& partition) {
    return !partition.leader;
}

/// The stall is the longest time that a partition spent in that state.
Finding findPartitionsThatWere(const Snapshot& snapshot, Cause cause,
                               bool (*isInTrouble)(const PartitionMetadata&)) {
    Finding finding{.cause = cause};
    std::map<TopicPartition, Instant> since;
    const MetadataImage none;
    const MetadataImage* before = &none;
    for (const ClusterSpan& span : snapshot.cluster.history.spans) {
        for (const TopicPartition partition :
             span.image->changedSince(*std::exchange(before, span.image.get()))) {
            if (isInternal(partition.topic)) {
                continue;
            }
            if (!isInTrouble(*span.image->find(partition))) {
                if (const auto ended = since.extract(partition)) {
                    finding.cost.stall = std::max(finding.cost.stall, span.from - ended.mapped());
                }
            } else if (since.try_emplace(partition, span.from).second) {
                finding.addOccurrence({span.from});
                finding.partitions.insert(snapshot.names->nameOf(partition));
            }
        }
    }
    for (const auto& [partition, from] : since) {
        if (snapshot.metadata.find(partition) != nullptr) {
            finding.cost.stall = std::max(finding.cost.stall, snapshot.now - from);
        }
    }
    return finding;
}

/// Empty while the partition can be written.
std::optional<Circumstance> faultOfOffsetsPartition(const MetadataImage& image, TopicPartition home) {
    const PartitionMetadata* partition = image.find(home);
    if (partition == nullptr) {
        return Circumstance::TopicMissing;
    }
    if (!partition->leader) {
        return Circumstance::Offline;
    }
    // A watched cluster does not show its topics' settings.
    const bool isBelow =
        !image.configs.empty() && partition->isUnderMinIsr(image.configOf(kOffsetsTopic).minInsyncReplicas);
    return isBelow ? std::optional(Circumstance::BelowMinIsr) : std::nullopt;
}

Finding findUnavailability(const Snapshot& snapshot, const GroupView& group) {
    // Creating the topic on first use, or electing a leader, takes less than this.
    constexpr Duration kMoment = std::chrono::seconds(2);
    const ChunkedList<ClusterSpan>& spans = snapshot.cluster.history.spans;
    const bool mayLackTopic = snapshot.metadata.partitionCount(kOffsetsTopic) == 0 ||
                              !snapshot.scenario->setup.cluster.createsInternalTopicsLate;
    Finding finding{.cause = Cause::CoordinatorUnavailable};
    for (std::size_t index = 0; index < spans.size();) {
        const Instant from = spans[index].from;
        const auto faultAt = [&](std::size_t at) {
            return faultOfOffsetsPartition(*spans[at].image, spans[at].image->offsetsPartitionOf(group.id));
        };
        const std::optional<Circumstance> fault = faultAt(index);
        while (index < spans.size() && faultAt(index) == fault) {
            ++index;
        }
        const Duration length = (index < spans.size() ? spans[index].from : snapshot.now) - from;
        if (fault && length >= kMoment &&
            (fault != Circumstance::TopicMissing || (mayLackTopic && !snapshot.realCluster))) {
            finding.addOccurrence({from}, *fault);
            finding.cost.stall = std::max(finding.cost.stall, length);
        }
    }
    return finding;
}

bool hadMembersAt(const GroupView& group, Instant time) {
    const std::vector<StateSpan>& states = group.history.states;
    const auto after = std::ranges::upper_bound(states, time, {}, &StateSpan::from);
    return after != states.begin() && std::prev(after)->state != GroupState::Empty &&
           std::prev(after)->state != GroupState::Dead;
}

Finding findFailovers(const Snapshot& snapshot, const GroupView& group) {
    Finding finding{.cause = Cause::CoordinatorMoved};
    std::optional<BrokerId> coordinator;
    for (const ClusterSpan& span : snapshot.cluster.history.spans) {
        const std::optional<BrokerId> leader = span.image->leaderOf(group.offsetsPartition);
        if (leader && coordinator && leader != coordinator && hadMembersAt(group, span.from)) {
            finding.addOccurrence({span.from});
            for (const Failure& failure : snapshot.cluster.history.failures) {
                if (failure.node == nodeOf(*coordinator) && failure.at <= span.from &&
                    failure.replaced >= span.from) {
                    finding.cost.stall = std::max(finding.cost.stall, span.from - failure.at);
                }
            }
        }
        coordinator = leader ? leader : coordinator;
    }
    return finding;
}

} // namespace

Findings findingsOfCluster(const Snapshot& snapshot) {
    Finding underReplicated = findPartitionsThatWere(snapshot, Cause::UnderReplicated, isUnderReplicated);
    // Nobody has to wait for such a partition.
    underReplicated.cost = {};
    return {findLostRecords(snapshot), findPartitionsThatWere(snapshot, Cause::OfflinePartition, isOffline),
            std::move(underReplicated)};
}

Findings findingsOfCoordinator(const Snapshot& snapshot, const GroupView& group) {
    const auto hasStarted = [](const ConsumerView& consumer) {
        return consumer.state != ProcessState::NotStarted;
    };
    if (std::ranges::none_of(group.consumers, hasStarted) ||
        (snapshot.realCluster && group.offsetsPartitionCount == 0)) {
        return {};
    }
    return {findUnavailability(snapshot, group), findFailovers(snapshot, group)};
}

} // namespace lab
