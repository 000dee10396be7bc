#include "models/story/cluster_narration.h"

#include "broker/core/contains.h"
#include "models/story/cluster_captions.h"
#include "models/story/cluster_event_text.h"
#include "models/story/first_story.h"
#include "models/text/words.h"

#include <algorithm>
#include <set>

namespace lab {

template <typename Predicate>
Partitions ClusterNarration::partitionsWhere(Predicate matches) const {
    Partitions found;
    for (const ReplicatedPartition& partition : cluster_.partitions) {
        if (matches(partition.id, *snapshot_.metadata.find(partition.id))) {
            found.push_back(partition.id);
        }
    }
    return found;
}

QString ClusterNarration::trouble() const {
    return firstStory(*this, {&ClusterNarration::missingOffsetsTopic, &ClusterNarration::refusedTopic,
                              &ClusterNarration::silentBroker, &ClusterNarration::deposedLeader,
                              &ClusterNarration::offlinePartitions, &ClusterNarration::lossByPowerCut,
                              &ClusterNarration::tooFewInSync, &ClusterNarration::laggingFollower,
                              &ClusterNarration::waitingClients, &ClusterNarration::keylessRecords});
}

QString ClusterNarration::news() const {
    return firstStory(*this, {&ClusterNarration::truncation, &ClusterNarration::loss,
                              &ClusterNarration::reassignment, &ClusterNarration::election,
                              &ClusterNarration::followerChange});
}

QString ClusterNarration::routine() const {
    if (cluster_.partitions.empty()) {
        return filled(tr("The cluster has %1 and no topic. Add a topic, then a producer and a group of "
                         "consumers, from the Scenario menu."),
                      Words::brokers(std::ssize(cluster_.brokers)));
    }
    if (QString text = firstStory(*this, {&ClusterNarration::underReplication, &ClusterNarration::imbalance});
        !text.isEmpty()) {
        return text;
    }
    return tr("All replicas are in sync. Followers fetch from their leader, and the high watermark (HW) is "
              "the lowest log end (LEO) in the ISR. Consumers read only below it.");
}

QString ClusterNarration::missingOffsetsTopic() const {
    if (snapshot_.groups.empty() || snapshot_.metadata.partitionCount(kOffsetsTopic) > 0) {
        return {};
    }
    return filled(
        tr("No group gets a coordinator, so nobody reads. __consumer_offsets cannot be created, as it "
           "needs %1 replicas (offsets.topic.replication.factor) and the cluster has only %2."),
        cluster_.config->offsetsTopic.replicationFactor, Words::brokers(cluster_.config->brokers));
}

QString ClusterNarration::refusedTopic() const {
    const Event* event = recent<event::TopicNotCreated>();
    const auto* refusal = event != nullptr ? event->as<event::TopicNotCreated>() : nullptr;
    if (refusal == nullptr || snapshot_.metadata.partitionCount(refusal->topic) > 0) {
        return {};
    }
    return filled(tr("%1. Its clients wait, and keep asking."),
                  ClusterEventText(*snapshot_.names).tell(*refusal));
}

QString ClusterNarration::silentBroker() const {
    const auto silent = std::ranges::max_element(cluster_.brokers, {}, [](const BrokerView& broker) {
        return std::pair(broker.isSilent, broker.isController);
    });
    if (!silent->isSilent) {
        return {};
    }
    const QString wait =
        filled(tr("Its session ends %1 after its last heartbeat (%2)."),
               cluster_.config->controller.sessionTimeout, ClusterCaptions::sessionSetting(*cluster_.config));
    return Words::sentences(whySilent(*silent), Words::sentences(wait, costOfSilence(*silent)));
}

QString ClusterNarration::powerCutOf(const BrokerView& broker) const {
    const EventLog& events = snapshot_.events;
    for (std::size_t index = firstEventFrom(events, broker.stateSince);
         index < events.size() && events[index].at == broker.stateSince; ++index) {
        const auto* taken = events[index].as<event::ActionTaken>();
        const auto* cut = taken != nullptr ? std::get_if<PowerCut>(&taken->action) : nullptr;
        if (cut != nullptr && taken->target == nodeOf(broker.id)) {
            return filled(tr("A power cut has taken what its logs were given in the last %1, as Kafka does "
                             "not wait for the disk."),
                          cut->lose);
        }
    }
    return {};
}

QString ClusterNarration::whySilent(const BrokerView& broker) const {
    const std::string name = brokerName(broker.id);
    const QString watcher =
        cluster_.config->mode == ControllerMode::Kraft ? tr("the controller") : tr("ZooKeeper");
    if (broker.isController) {
        return filled(tr("%1 is the controller and has fallen silent, so nobody can elect leaders."), name);
    }
    switch (broker.condition.state) {
    case ProcessState::Starting:
        return filled(tr("%1 has restarted, but cannot register while its old process counts as alive."),
                      name);
    case ProcessState::Frozen:
        return filled(tr("%1 is frozen, and %2 cannot tell whether it will come back."), name, watcher);
    case ProcessState::Running:
    case ProcessState::Closing:
        return filled(tr("%1 is cut off, and %2 hears nothing from it."), name, watcher);
    default:
        return Words::sentences(filled(tr("%1 is dead, but %2 cannot tell dead from slow."), name, watcher),
                                powerCutOf(broker));
    }
}

QString ClusterNarration::costOfSilence(const BrokerView& broker) const {
    // A broker that is cut off only from the controller goes on serving clients.
    if (broker.condition.isRunning() && broker.condition.cutFrom.empty()) {
        return {};
    }
    const Partitions led = partitionsWhere([&](TopicPartition id, const PartitionMetadata& state) {
        return state.leader == broker.id && !isInternal(id.topic);
    });
    const QString stall =
        led.empty()
            ? tr("Until then it stays in the ISR, so acks=all writes wait for it.")
            : filled(tr("Until then it still leads %1, and acks=all writes wait for it."), listOf(led));
    return broker.coordinates.empty()
               ? stall
               : Words::sentences(stall, filled(tr("Group %1 cannot commit."), broker.coordinates.front()));
}

QString ClusterNarration::deposedLeader() const {
    if (std::ranges::none_of(cluster_.brokers,
                             [](const BrokerView& broker) { return broker.condition.isCutOff; })) {
        return {};
    }
    for (const ReplicatedPartition& partition : cluster_.partitions) {
        const auto deposed = std::ranges::find_if(partition.replicas, &ReplicaView::isDeposed);
        if (deposed != partition.replicas.end() &&
            cluster_.brokers[indexOf(deposed->broker)].condition.isCutOff) {
            return filled(tr("%1 cannot hear the controller, so it does not know that it no longer leads %2. "
                             "What it acknowledges under acks=1 will be lost, and consumers stay with it "
                             "until they refresh their metadata (metadata.max.age.ms)."),
                          brokerName(deposed->broker), listOf({partition.id}));
        }
    }
    return {};
}

QString ClusterNarration::offlinePartitions() const {
    const Partitions offline =
        partitionsWhere([](TopicPartition, const PartitionMetadata& state) { return !state.leader; });
    if (offline.empty()) {
        return {};
    }
    const PartitionMetadata& first = *snapshot_.metadata.find(offline.front());
    if (snapshot_.metadata.hasElr) {
        const bool allowsUnclean = snapshot_.metadata.configOf(offline.front().topic).allowsUncleanElection;
        return Words::sentences(filled(tr("There is no leader for %1."), listOf(offline)),
                                allowsUnclean ? tr("The first replica to return will be elected, whatever it "
                                                   "lacks (unclean.leader.election.enable).")
                                              : whoMayLead(offline.front()));
    }
    if (const std::optional<BrokerId> broker = firstWithPowerCut(offline.front(), first.isr)) {
        return filled(tr("There is no leader for %1. The controller waits for a member of the last ISR "
                         "(broker %2). It cannot know that %3 has lost the end of its log."),
                      listOf(offline), Words::brokerList(first.isr), brokerName(*broker));
    }
    const QString wait = filled(tr("There is no leader for %1. Only a member of the last ISR (broker %2) is "
                                   "sure to have every record."),
                                listOf(offline), Words::brokerList(first.isr));
    const bool hasLiveReplica = std::ranges::any_of(
        first.replicas, [this](BrokerId broker) { return snapshot_.metadata.isActive(broker); });
    return Words::sentences(
        wait, hasLiveReplica ? tr("A replica outside it may not lead (unclean.leader.election.enable).")
                             : tr("No other replica is up."));
}

QString ClusterNarration::whoMayLead(TopicPartition id) const {
    const PartitionMetadata& partition = *snapshot_.metadata.find(id);
    if (partition.elr.empty()) {
        return filled(
            tr("The ISR and the ELR of %1 are both empty, so no replica is sure to have every record. The "
               "last "
               "leader, %2, will be elected when it returns, even without unclean.leader.election.enable."),
            listOf({id}), brokerName(partition.lastLeader.value_or(partition.replicas.front())));
    }
    const QString wait = filled(tr("The ISR of %1 is empty, and the controller waits for an eligible leader "
                                   "replica (ELR: broker %2)."),
                                listOf({id}), Words::brokerList(partition.elr));
    if (const std::optional<BrokerId> broker = firstWithPowerCut(id, partition.elr)) {
        return Words::sentences(
            wait, filled(tr("%1 has lost the end of its log, and will leave the ELR when it returns."),
                         brokerName(*broker)));
    }
    const auto live = std::ranges::find_if(
        partition.replicas, [this](BrokerId broker) { return snapshot_.metadata.isActive(broker); });
    if (live == partition.replicas.end()) {
        return Words::sentences(wait, tr("Such a replica has every committed record."));
    }
    const bool isSuspect = snapshot_.metadata.brokers[indexOf(*live)].followsUncleanShutdown;
    return Words::sentences(
        wait,
        filled(isSuspect
                   ? tr("%1 is up, but was not stopped cleanly, so it may have lost the end of its log.")
                   : tr("%1 is up, but is not eligible, so it may lack committed records."),
               brokerName(*live)));
}

QString ClusterNarration::tooFewInSync() const {
    const Partitions starved = partitionsWhere([this](TopicPartition id, const PartitionMetadata& state) {
        return state.isUnderMinIsr(snapshot_.metadata.configOf(id.topic).minInsyncReplicas);
    });
    if (starved.empty()) {
        return {};
    }
    const Brokers& elr = snapshot_.metadata.find(starved.front())->elr;
    return Words::sentences(filled(tr("The ISR of %1 has fewer than %2 replicas (min.insync.replicas). "
                                      "acks=all writes are refused, and the high watermark stands still."),
                                   listOf(starved),
                                   snapshot_.metadata.configOf(starved.front().topic).minInsyncReplicas),
                            elr.empty() ? QString()
                                        : filled(tr("So broker %1 still has every committed record of %2, "
                                                    "and stays eligible to lead it (ELR)."),
                                                 Words::brokerList(elr), listOf({starved.front()})));
}

QString ClusterNarration::laggingFollower() const {
    for (const BrokerView& broker : cluster_.brokers) {
        if (broker.condition.cutFrom.empty()) {
            continue;
        }
        const Partitions stuck = partitionsWhere([&](TopicPartition, const PartitionMetadata& state) {
            return state.leader && contains(broker.condition.cutFrom, *state.leader) &&
                   contains(state.isr, broker.id);
        });
        if (!stuck.empty()) {
            return filled(tr("%1 is alive, but cannot fetch %2, so the high watermark waits for it. The "
                             "leader drops it from the ISR once it has been behind for %3 "
                             "(replica.lag.time.max.ms), and checks twice in that time."),
                          brokerName(broker.id), listOf(stuck), cluster_.config->replication.maxLag);
        }
    }
    return {};
}

QString ClusterNarration::waitingClients() const {
    const auto frozen = std::ranges::find_if(cluster_.brokers, [](const BrokerView& broker) {
        return broker.condition.state == ProcessState::Frozen && !broker.sessionEnds;
    });
    if (frozen == cluster_.brokers.end()) {
        return {};
    }
    std::set<TopicPartition> unread;
    for (const GroupView& group : snapshot_.groups) {
        for (const PartitionView& partition : group.partitions) {
            if (partition.hindrance == Hindrance::OldMetadata) {
                unread.insert(partition.id);
            }
        }
    }
    if (unread.empty()) {
        return {};
    }
    return filled(tr("There is a new leader for %1, but clients still wait for %2, whose connections stay "
                     "open. They look for another only when a request times out (request.timeout.ms)."),
                  listOf({unread.begin(), unread.end()}), brokerName(frozen->id));
}

QString ClusterNarration::keylessRecords() const {
    for (const ProducerView& producer : snapshot_.producers) {
        const bool isCompacted =
            snapshot_.metadata.configOf(snapshot_.names->topics.at(producer.spec.topic)).isCompacted;
        if (isCompacted && producer.state == ProcessState::Running && producer.spec.keys == 0 &&
            producer.spec.rate > 0) {
            return filled(tr("Topic %1 is compacted (cleanup.policy), so it refuses records without a key. "
                             "Give %2 some keys on the Setup tab."),
                          producer.spec.topic, producer.spec.name);
        }
    }
    return {};
}

QString ClusterNarration::reassignment() const {
    const Partitions moving = partitionsWhere(
        [](TopicPartition, const PartitionMetadata& state) { return state.reassignment != nullptr; });
    for (const TopicPartition partition : moving) {
        for (const BrokerId broker : snapshot_.metadata.find(partition)->reassignment->target) {
            if (!snapshot_.metadata.isActive(broker)) {
                return filled(
                    tr("The reassignment of %1 is stuck while %2 is down. It ends only when all the "
                       "wanted replicas are in the ISR."),
                    listOf({partition}), brokerName(broker));
            }
        }
    }
    if (!moving.empty()) {
        return filled(tr("A reassignment of %1 is under way. The new replicas copy the log from the leader, "
                         "and the old ones go only when all the wanted ones are in the ISR."),
                      listOf(moving));
    }
    const Event* event = recent<event::ReassignmentChanged>();
    if (event == nullptr) {
        return {};
    }
    const event::ReassignmentChanged& done = *event->as<event::ReassignmentChanged>();
    return filled(
        tr("The reassignment is complete: %1 is on brokers %2. The first of them is its preferred leader."),
        listOf({done.partition}), Words::brokerList(done.target));
}

QString ClusterNarration::howElected(ElectionBasis basis) {
    switch (basis) {
    case ElectionBasis::Elr:
        return tr("With the ISR empty, the controller has chosen an eligible leader replica (ELR), which has "
                  "every committed record: %1.");
    case ElectionBasis::LastLeader:
        return tr("With the ISR and the ELR both empty, the controller has taken the last leader back, "
                  "whatever it may have lost: %1.");
    case ElectionBasis::AnyReplica:
        return tr("With no in-sync replica left, the controller has taken another "
                  "(unclean.leader.election.enable): %1.");
    case ElectionBasis::Isr:
        break;
    }
    return tr("The controller has chosen, from each ISR, the first in replica order: %1.");
}

QString ClusterNarration::election() const {
    const Event* event = recent<event::LeadersChanged>();
    const Event* status = recent<event::BrokerStatusChanged>();
    const auto* change = status != nullptr ? status->as<event::BrokerStatusChanged>() : nullptr;
    if (event == nullptr ||
        (change != nullptr && change->status == BrokerStatus::Active && status->at > event->at)) {
        return {};
    }
    const event::LeadersChanged& leaders = *event->as<event::LeadersChanged>();
    const bool isOnView = std::ranges::any_of(
        leaders.changes, [this](const auto& moved) { return cluster_.find(moved.partition) != nullptr; });
    if (!isOnView) {
        return {};
    }
    // One decision may rest on several grounds. Only the elections on the weakest of them are told.
    event::LeadersChanged weakest = leaders;
    const ElectionBasis basis =
        std::ranges::max(leaders.changes, {}, &event::LeadersChanged::Change::basis).basis;
    std::erase_if(weakest.changes, [basis](const auto& moved) { return moved.basis != basis; });
    QString text = filled(howElected(basis), ClusterEventText(*snapshot_.names).tell(weakest));
    if (const Event* race = recent<event::ControllerChanged>();
        race != nullptr && race->as<event::ControllerChanged>()->controller) {
        text = Words::sentences(filled(tr("%1 was the first to claim /controller in ZooKeeper."),
                                       brokerName(*race->as<event::ControllerChanged>()->controller)),
                                text);
    }
    if (const Event* load = recent<event::CoordinatorLoaded>()) {
        const event::CoordinatorLoaded& loaded = *load->as<event::CoordinatorLoaded>();
        text = Words::sentences(
            text, filled(tr("%1 has read group %2 back from __consumer_offsets, which needs no rebalance."),
                         brokerName(loaded.broker), loaded.group));
    }
    return text;
}

QString ClusterNarration::followerChange() const {
    const Event* event = recent<event::IsrsChanged>();
    if (event == nullptr) {
        return {};
    }
    const event::IsrsChanged::Change& change = event->as<event::IsrsChanged>()->changes.front();
    if (change.to.size() <= change.from.size() || change.from.empty()) {
        return underReplication();
    }
    return Words::sentences(filled(tr("%1 has caught up with the high watermark, and is back in the ISR."),
                                   brokerName(change.to.back())),
                            imbalance());
}

QString ClusterNarration::underReplication() const {
    const Partitions thin = partitionsWhere([](TopicPartition, const PartitionMetadata& state) {
        return state.isr.size() < state.replicas.size();
    });
    if (thin.empty()) {
        return {};
    }
    return filled(tr("%1 is out of sync (OSR), so the high watermark of %2 no longer waits for it. It "
                     "rejoins the ISR when it has caught up."),
                  brokerName(osrOf(*snapshot_.metadata.find(thin.front())).front()), listOf(thin));
}

QString ClusterNarration::imbalance() const {
    const Partitions displaced = partitionsWhere([](TopicPartition, const PartitionMetadata& state) {
        return state.leader != state.replicas.front();
    });
    if (displaced.empty()) {
        return {};
    }
    const QString fact =
        filled(tr("The preferred leader, the first in AR, does not lead %1."), listOf(displaced));
    if (cluster_.nextBalance == kNever) {
        return Words::sentences(
            fact, tr("Only an election by hand will change that (auto.leader.rebalance.enable)."));
    }
    if (cluster_.config->mode == ControllerMode::ZooKeeper) {
        return Words::sentences(fact, filled(tr("At %1 the controller restores it where a broker's imbalance "
                                                "is over %2% (leader.imbalance.per.broker.percentage)."),
                                             cluster_.nextBalance,
                                             cluster_.config->controller.imbalancePercentage));
    }
    return Words::sentences(
        fact, filled(tr("The controller restores it at %1 (leader.imbalance.check.interval.seconds)."),
                     cluster_.nextBalance));
}

QString ClusterNarration::listOf(const Partitions& partitions) const {
    return Words::partitionSummary(partitions, *snapshot_.names);
}

} // namespace lab
