#include "models/features/replicas/reassignment_plan.h"

#include "broker/core/contains.h"
#include "broker/kafka/controller/placement.h"
#include "models/io/errors.h"
#include "models/text/words.h"

namespace lab {

std::vector<Reassign> ReassignmentPlan::generate(const Snapshot& snapshot, TopicId topic,
                                                 const Brokers& brokers, std::int32_t replicationFactor) {
    if (std::ssize(brokers) < replicationFactor) {
        throw InputError(
            filled(tr("a replication factor of %1 needs at least %1 brokers"), replicationFactor));
    }
    std::vector<Reassign> plan;
    for (const TopicPartition partition : snapshot.metadata.partitionsOf({topic})) {
        plan.push_back({snapshot.names->nameOf(partition),
                        placeReplicas(partition.partition, replicationFactor, brokers)});
    }
    return plan;
}

Reassign ReassignmentPlan::move(const Snapshot& snapshot, TopicPartition partition, BrokerId from,
                                BrokerId to) {
    Brokers replicas = snapshot.metadata.find(partition)->replicas;
    for (BrokerId& broker : replicas) {
        if (broker == from || broker == to) {
            broker = broker == from ? to : from;
        }
    }
    return {snapshot.names->nameOf(partition), replicas};
}

std::int64_t ReassignmentPlan::watchableThrottle(const Snapshot& snapshot, TopicId topic) {
    constexpr double kSecondsToWatch = 10;
    constexpr std::int64_t kStep = 100;
    std::int64_t largest = 0;
    for (const ReplicatedPartition& partition : snapshot.cluster.partitions) {
        for (const ReplicaView& replica : partition.replicas) {
            largest = std::max(largest, partition.id.topic == topic ? replica.bytes : 0);
        }
    }
    // The copy has to outrun the producers as well.
    const double inflow = static_cast<double>(largest) / std::max(toSeconds(snapshot.now), 1.0);
    const auto rate =
        static_cast<std::int64_t>((static_cast<double>(largest) / kSecondsToWatch) + (2 * inflow));
    return ((rate / kStep) + 1) * kStep;
}

QString ReassignmentPlan::verify(const Snapshot& snapshot, const Reassign& move) {
    const TopicPartition id = snapshot.names->idOf(move.partition);
    const PartitionMetadata& state = *snapshot.metadata.find(id);
    if (!state.reassignment) {
        return state.replicas == move.replicas ? tr("complete") : tr("not started");
    }
    if (state.reassignment->target != move.replicas) {
        return tr("another reassignment is under way");
    }
    const ReplicatedPartition* partition = snapshot.cluster.find(id);
    const ReplicaView* leader = partition != nullptr ? partition->on(state.leader) : nullptr;
    if (leader == nullptr) {
        return tr("waiting for a leader");
    }
    QStringList shares;
    for (const BrokerId broker : move.replicas) {
        if (!contains(state.isr, broker)) {
            const ReplicaView* copy = partition->on(broker);
            const std::int64_t copied = std::min(copy != nullptr ? copy->bytes : 0, leader->bytes);
            shares << filled(tr("B%1 %2%"), broker, copied * 100 / std::max<std::int64_t>(leader->bytes, 1));
        }
    }
    return filled(tr("copying: %1"), Words::list(shares));
}

} // namespace lab
