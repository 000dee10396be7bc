#include "broker/kafka/controller/election.h"

#include "broker/core/contains.h"

#include <utility>

namespace lab {

namespace {

/// The first of `candidates` that is active and is also in `allowed`.
std::optional<BrokerId> firstActive(const Brokers& candidates, const Brokers& allowed,
                                    const MetadataImage& cluster) {
    const auto found = std::ranges::find_if(
        candidates, [&](BrokerId broker) { return contains(allowed, broker) && cluster.isActive(broker); });
    return found != candidates.end() ? std::optional(*found) : std::nullopt;
}

bool containsAll(const Brokers& brokers, const Brokers& wanted) {
    return std::ranges::all_of(wanted, [&](BrokerId broker) { return contains(brokers, broker); });
}

/// Makes a replica from outside the ISR the leader, and the ISR's only member.
void electFromOutside(PartitionMetadata& partition, BrokerId leader) {
    partition.leader = leader;
    partition.isr = {leader};
    // After an unclean election, the other eligible replicas may have records that the leader lacks.
    if (std::erase(partition.elr, leader) == 0) {
        partition.elr.clear();
    }
}

/// The replica to elect when no in-sync replica is active.
std::optional<BrokerId> bestOutsideIsr(const PartitionMetadata& partition, const ElectionRules& rules) {
    if (const std::optional<BrokerId> eligible =
            firstActive(partition.replicas, partition.elr, rules.cluster)) {
        return eligible;
    }
    // With no replica left that is sure to have every record, the last leader is the likeliest to.
    if (partition.elr.empty() && partition.lastLeader &&
        contains(partition.replicas, *partition.lastLeader) &&
        rules.cluster.isActive(*partition.lastLeader)) {
        return partition.lastLeader;
    }
    return rules.allowsUnclean ? firstActive(partition.replicas, partition.replicas, rules.cluster)
                               : std::nullopt;
}

} // namespace

void changeIsr(PartitionMetadata& partition, Brokers isr, const ElectionRules& rules) {
    const Brokers former = std::exchange(partition.isr, std::move(isr));
    const Brokers formerlyEligible = std::exchange(partition.elr, {});
    if (!rules.cluster.hasElr || !partition.isUnderMinIsr(rules.minIsr)) {
        return;
    }
    std::ranges::copy_if(partition.replicas, std::back_inserter(partition.elr), [&](BrokerId broker) {
        return !contains(partition.isr, broker) &&
               (contains(former, broker) || contains(formerlyEligible, broker));
    });
}

void elect(PartitionMetadata& partition, const ElectionRules& rules) {
    Brokers active = partition.isr;
    std::erase_if(active, [&](BrokerId broker) { return !rules.cluster.isActive(broker); });
    // Without an ELR, the ISR keeps its last members. It then names the brokers that have every committed
    // record, and so may lead when they return.
    if (!active.empty() || rules.cluster.hasElr) {
        changeIsr(partition, active, rules);
    }
    if (partition.leader && contains(active, *partition.leader)) {
        return;
    }
    const std::optional<BrokerId> former = partition.leader ? partition.leader : partition.lastLeader;
    partition.leader = firstActive(partition.replicas, active, rules.cluster);
    if (const std::optional<BrokerId> outsider =
            partition.leader ? std::nullopt : bestOutsideIsr(partition, rules)) {
        electFromOutside(partition, *outsider);
    }
    partition.lastLeader = partition.leader || !rules.cluster.hasElr ? std::nullopt : former;
}

void electPreferred(PartitionMetadata& partition, const MetadataImage& cluster) {
    if (const std::optional<BrokerId> preferred =
            firstActive({partition.replicas.front()}, partition.isr, cluster)) {
        partition.leader = preferred;
    }
}

void startReassignment(PartitionMetadata& partition, const Brokers& target,
                       std::optional<std::int64_t> throttle) {
    Reassignment reassignment{.target = target, .adding = target, .throttle = throttle};
    // The replicas that an unfinished reassignment was adding still count as being added.
    const Brokers unfinished = partition.reassignment ? partition.reassignment->adding : Brokers();
    std::erase_if(reassignment.adding, [&](BrokerId broker) {
        return contains(partition.replicas, broker) && !contains(unfinished, broker);
    });
    Brokers removing = partition.replicas;
    std::erase_if(removing, [&](BrokerId broker) { return contains(target, broker); });

    // A new order of the same replicas moves no data, and is done at once.
    const bool movesData = !reassignment.adding.empty() || !removing.empty();
    partition.reassignment =
        movesData ? std::make_shared<const Reassignment>(std::move(reassignment)) : nullptr;
    partition.replicas = target;
    partition.replicas.insert(partition.replicas.end(), removing.begin(), removing.end());
}

void cancelReassignment(PartitionMetadata& partition, const ElectionRules& rules) {
    const std::shared_ptr<const Reassignment> cancelled = std::exchange(partition.reassignment, nullptr);
    const auto isNew = [&](BrokerId broker) {
        return contains(cancelled->adding, broker);
    };
    std::erase_if(partition.replicas, isNew);
    std::erase_if(partition.isr, isNew);
    elect(partition, rules.withUnclean(false));
}

void completeReassignmentIfDue(PartitionMetadata& partition, const ElectionRules& rules) {
    if (!partition.reassignment || !containsAll(partition.isr, partition.reassignment->target)) {
        return;
    }
    partition.replicas = partition.reassignment->target;
    partition.reassignment.reset();
    std::erase_if(partition.isr, [&](BrokerId broker) { return !contains(partition.replicas, broker); });
    elect(partition, rules.withUnclean(false));
}

void raiseEpochs(PartitionMetadata& partition, const PartitionMetadata& before) {
    ++partition.partitionEpoch.value;
    if (partition.leader != before.leader || !containsAll(partition.replicas, before.replicas)) {
        ++partition.leaderEpoch.value;
    }
}

std::vector<LeaderBalance> leaderBalanceOf(const MetadataImage& cluster) {
    std::vector<LeaderBalance> balances(cluster.brokers.size());
    for (const auto& topic : cluster.topics) {
        for (const PartitionMetadata& partition : *topic) {
            LeaderBalance& preferred = balances[indexOf(partition.replicas.front())];
            ++preferred.preferred;
            preferred.displaced += partition.leader != partition.replicas.front() ? 1 : 0;
            if (partition.leader) {
                ++balances[indexOf(*partition.leader)].leads;
            }
        }
    }
    return balances;
}

} // namespace lab
