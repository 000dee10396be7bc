#include "broker/kafka/controller/metadata_store.h"

#include "broker/core/contains.h"

namespace lab {

namespace {

void reportNewPartitions(Context& context, const MetadataImage& before, const MetadataImage& after) {
    for (std::size_t index = 0; index < after.topics.size(); ++index) {
        const auto topic = idAt<TopicId>(index);
        if (after.partitionCount(topic) > before.partitionCount(topic)) {
            context.report(
                event::PartitionsCreated{topic, before.partitionCount(topic), after.partitionCount(topic)});
        }
    }
}

void reportDeletions(Context& context, const MetadataImage& before, const MetadataImage& after) {
    for (const TopicPartition partition : after.deletedSince(before)) {
        context.observer().onPartitionDeleted(partition);
        if (partition.partition == 0) {
            context.report(event::TopicDeleted{partition.topic});
        }
    }
}

void reportReassignment(Context& context, TopicPartition partition, const PartitionMetadata& before,
                        const PartitionMetadata& after) {
    if (after.reassignment && after.reassignment != before.reassignment) {
        context.report(event::ReassignmentChanged{partition, after.reassignment->target});
    } else if (!after.reassignment && (before.reassignment || after.replicas != before.replicas)) {
        context.report(
            event::ReassignmentChanged{.partition = partition, .target = after.replicas, .isComplete = true});
    }
}

ElectionBasis basisOfElection(TopicPartition partition, const MetadataImage& earlier,
                              const MetadataImage& later) {
    const PartitionMetadata& before = *earlier.find(partition);
    const std::optional<BrokerId> leader = later.leaderOf(partition);
    // A replica that completes a reassignment may join the ISR and become the leader in one step.
    if (!leader || contains(before.isr, *leader) || (before.leader && later.isActive(*before.leader))) {
        return ElectionBasis::Isr;
    }
    Brokers eligible = before.elr;
    std::erase_if(eligible, [&](BrokerId broker) {
        return later.brokers[indexOf(broker)].hasReturnedUncleanlySince(earlier.brokers[indexOf(broker)]);
    });
    if (contains(eligible, *leader)) {
        return ElectionBasis::Elr;
    }
    return eligible.empty() && before.lastLeader == leader ? ElectionBasis::LastLeader
                                                           : ElectionBasis::AnyReplica;
}

} // namespace

void MetadataStore::commit(Context& context, SharedImage next) {
    const SharedImage previous = std::exchange(image_, std::move(next));
    reportDeletions(context, *previous, *image_);
    reportNewPartitions(context, *previous, *image_);
    event::LeadersChanged leaders;
    event::IsrsChanged isrs;
    event::ElrsChanged elrs;
    for (const TopicPartition partition : image_->changedSince(*previous)) {
        const PartitionMetadata* before = previous->find(partition);
        const PartitionMetadata& after = *image_->find(partition);
        if (before == nullptr) {
            continue;
        }
        if (after.leader != before->leader) {
            leaders.changes.push_back({partition, before->leader, after.leader, after.leaderEpoch,
                                       basisOfElection(partition, *previous, *image_)});
        }
        if (after.isr != before->isr) {
            isrs.changes.push_back({partition, before->isr, after.isr});
        }
        if (after.elr != before->elr) {
            elrs.changes.push_back({partition, before->elr, after.elr});
        }
        reportReassignment(context, partition, *before, after);
    }
    if (!isrs.changes.empty()) {
        context.report(std::move(isrs));
    }
    if (!elrs.changes.empty()) {
        context.report(std::move(elrs));
    }
    if (!leaders.changes.empty()) {
        context.report(std::move(leaders));
    }
}

} // namespace lab
