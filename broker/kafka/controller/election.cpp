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

} // namespace

void elect(PartitionMetadata& partition, const MetadataImage& cluster, bool allowsUnclean) {
    const std::optional<BrokerId> inSync = firstActive(partition.replicas, partition.isr, cluster);
    if (inSync) {
        std::erase_if(partition.isr, [&](BrokerId broker) { return !cluster.isActive(broker); });
        if (!partition.leader || !contains(partition.isr, *partition.leader)) {
            partition.leader = inSync;
        }
        return;
    }
    // No in-sync replica is active. Unless an unclean election follows, the ISR stays as it is: it names the
    // brokers that have every committed record, and so may lead when they return.
    partition.leader =
        allowsUnclean ? firstActive(partition.replicas, partition.replicas, cluster) : std::nullopt;
    if (partition.leader) {
        partition.isr = {*partition.leader};
    }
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

void cancelReassignment(PartitionMetadata& partition, const MetadataImage& cluster) {
    const std::shared_ptr<const Reassignment> cancelled = std::exchange(partition.reassignment, nullptr);
    const auto isNew = [&](BrokerId broker) {
        return contains(cancelled->adding, broker);
    };
    std::erase_if(partition.replicas, isNew);
    std::erase_if(partition.isr, isNew);
    elect(partition, cluster, false);
}

void completeReassignmentIfDue(PartitionMetadata& partition, const MetadataImage& cluster) {
    if (!partition.reassignment || !containsAll(partition.isr, partition.reassignment->target)) {
        return;
    }
    partition.replicas = partition.reassignment->target;
    partition.reassignment.reset();
    std::erase_if(partition.isr, [&](BrokerId broker) { return !contains(partition.replicas, broker); });
    elect(partition, cluster, false);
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
