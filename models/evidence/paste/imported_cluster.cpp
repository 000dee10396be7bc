#include "models/evidence/paste/imported_cluster.h"

#include "broker/core/contains.h"
#include "broker/kafka/controller/placement.h"
#include "broker/sim/world/initial_state.h"
#include "models/io/errors.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab {

namespace {

bool namesPartitionOf(const Paste& paste, const std::string& topic) {
    const auto first = paste.partitions.lower_bound({topic, 0});
    return first != paste.partitions.end() && first->first.topic == topic;
}

/// A topic of which no partition is named gets as many as a group's members own, or else one for each member.
std::map<std::string, std::int32_t> partitionCountsOf(const Paste& paste) {
    std::map<std::string, std::int32_t> counts;
    for (const auto& [name, partition] : paste.partitions) {
        counts[name.topic] = name.partition + 1;
    }
    for (const auto& [id, group] : paste.groups) {
        const std::int64_t owned = group.countedPartitions();
        const std::int64_t wanted = owned > 0 ? owned : std::ssize(group.members) + group.unlistedMembers;
        // One more than the limit is enough for the text to be refused.
        const auto count =
            static_cast<std::int32_t>(std::clamp<std::int64_t>(wanted, 1, limits::kPartitions + 1));
        for (const std::string& topic : group.topics) {
            if (!namesPartitionOf(paste, topic)) {
                counts[topic] = std::max(counts[topic], count);
            }
        }
    }
    return counts;
}

} // namespace

void ImportedCluster::build(const Paste& paste, Setup& setup, QStringList& assumptions) {
    ImportedCluster cluster(paste, setup, assumptions);
    cluster.addBrokers();
    std::int64_t total = 0;
    for (const auto& [topic, count] : partitionCountsOf(paste)) {
        total += count;
        if (total > limits::kPartitions) {
            throw InputError(filled(tr("with topic %1 there are more than the limit of %2 partitions"), topic,
                                    limits::kPartitions));
        }
        isReservedTopic(topic) ? cluster.addInternalTopic(topic, count) : cluster.addTopic(topic, count);
    }
    cluster.raiseLogEndsToCommits();
    cluster.sumUpReplicas();
    cluster.sumUp();
}

void ImportedCluster::addBrokers() {
    const auto add = [this](BrokerId broker) {
        brokers_.try_emplace(broker);
    };
    std::ranges::for_each(paste_.liveBrokers, add);
    for (const auto& [name, partition] : paste_.partitions) {
        if (partition.replicas) {
            std::ranges::for_each(partition.replicas->replicas, add);
        }
    }
    ClusterSpec& cluster = setup_.cluster;
    if (brokers_.empty()) {
        for (const auto& [topic, factor] : paste_.replicationFactors) {
            cluster.brokers = std::max(cluster.brokers, factor);
        }
        return;
    }

    alive_ = findLiveBrokers();
    cluster.brokers = 0;
    QStringList renamed;
    QStringList down;
    for (auto& [pasted, own] : brokers_) {
        own = {cluster.brokers++};
        if (own != pasted) {
            renamed << filled(tr("%1 is %2"), pasted, brokerName(own));
        }
        if (!alive_.contains(pasted)) {
            cluster.down.push_back(own);
            down << (own == pasted ? toText(brokerName(own))
                                   : filled(tr("%1 (%2 in the text)"), brokerName(own), pasted));
        }
    }
    if (!renamed.isEmpty()) {
        assumptions_ << filled(tr("Brokers are numbered from 0 here: %1."), Words::list(renamed));
    }
    if (!cluster.down.empty()) {
        assumptions_ << filled(
            paste_.liveBrokers.empty()
                ? tr("A broker that is in sync for no partition is taken to be down: %1.")
                : tr("A broker that is not in the list of brokers is taken to be down: %1."),
            Words::list(down));
    }
    if (alive_.empty()) {
        assumptions_ << filled(
            tr("Somebody must have answered the tool, so a broker that is not in the text is added: %1."),
            brokerName({cluster.brokers++}));
    }
}

std::set<BrokerId> ImportedCluster::findLiveBrokers() const {
    std::set<BrokerId> alive = paste_.liveBrokers;
    std::set<BrokerId> copying;
    std::set<BrokerId> missed;
    for (const auto& [name, partition] : paste_.partitions) {
        const std::optional<PastedReplicas>& state = partition.replicas;
        if (state && state->leader) {
            alive.insert(state->isr.begin(), state->isr.end());
            copying.insert(state->adding.begin(), state->adding.end());
        } else if (state) {
            // These brokers must be down, as any of them would lead the partition if it were up.
            const Brokers elr = state->elr.value_or(Brokers());
            missed.insert(state->isr.begin(), state->isr.end());
            missed.insert(elr.begin(), elr.end());
        }
    }
    // A broker that a reassignment has only begun to fill is in no ISR, although it is up.
    if (paste_.liveBrokers.empty()) {
        std::ranges::set_difference(copying, missed, std::inserter(alive, alive.end()));
    }
    return alive;
}

Brokers ImportedCluster::downAmong(const Brokers& brokers, const PastedReplicas& partition) const {
    Brokers down;
    std::ranges::copy_if(brokers, std::back_inserter(down), [&](BrokerId broker) {
        return contains(partition.replicas, broker) && !alive_.contains(broker);
    });
    return down;
}

/// Chooses among brokers that are down, because otherwise the partition would not stay offline.
BrokerId ImportedCluster::lastLeaderOf(const PartitionName& name, const PastedReplicas& offline) {
    // In LastKnownElr, Kafka 4.2 prints the last leader.
    for (const Brokers& known : {offline.isr, offline.lastKnownElr, offline.elr.value_or(Brokers())}) {
        if (const Brokers down = downAmong(known, offline); !down.empty()) {
            return down.front();
        }
    }
    const Brokers down = downAmong(offline.replicas, offline);
    (down.empty() ? revived_ : offlineWithoutIsr_).push_back(name);
    return (down.empty() ? offline.replicas : down).front();
}

void ImportedCluster::addInternalTopic(const std::string& name, std::int32_t partitions) {
    if (paste_.topicConfigs.contains(name)) {
        const char* key = name == kOffsetsTopicName ? "offsets.topic.num.partitions"
                                                    : "share.coordinator.state.topic.num.partitions";
        setup_.cluster.config[key] = std::to_string(partitions);
    }
    assumptions_ << filled(tr("%1 starts afresh, with its replicas placed by the usual rule."), name);
}

void ImportedCluster::addTopic(const std::string& name, std::int32_t partitions) {
    constexpr std::int32_t kUsualReplicationFactor = 3;
    const auto given = paste_.replicationFactors.find(name);
    const std::int32_t factor =
        given != paste_.replicationFactors.end() ? given->second : kUsualReplicationFactor;
    TopicSpec& topic =
        setup_.topics.emplace_back(TopicSpec{name, partitions, std::min(factor, setup_.cluster.brokers)});
    const bool isDescribed = paste_.topicConfigs.contains(name);
    const bool isNamed = namesPartitionOf(paste_, name);
    for (std::int32_t number = 0; number < partitions; ++number) {
        const auto found = paste_.partitions.find({name, number});
        const PastedPartition* partition = found != paste_.partitions.end() ? &found->second : nullptr;
        topic.logEnds.push_back(partition != nullptr ? partition->logEnd.value_or(0) : 0);
        if (partition == nullptr && isNamed) {
            withGaps_ << toText(name);
        } else if (partition != nullptr && !partition->logEnd) {
            withoutEnds_.push_back({name, number});
        }
        if (partition != nullptr && partition->replicas) {
            addReplicas(topic, *partition->replicas);
        } else if (isDescribed) {
            withoutReplicas_ << toText(name);
            makeUpReplicas(topic);
        } else if (!setup_.cluster.down.empty()) {
            makeUpReplicas(topic);
        }
    }
    if (std::ranges::max(topic.logEnds) == 0) {
        topic.logEnds.clear();
    }
    if (std::ranges::all_of(topic.elrs, &Brokers::empty)) {
        topic.elrs.clear();
    }
    if (isDescribed) {
        addConfig(topic);
    } else if (isNamed) {
        undescribed_ << toText(name);
    }
    if (!isNamed) {
        assumptions_ << filled(tr("The text names no partition of %1, so it is taken to have %2, empty and "
                                  "placed by the usual rule."),
                               name, Words::partitions(partitions));
    }
}

/// Places the replicas on brokers that are up. A made-up replica on a broker that is down would show trouble
/// that is not in the text.
void ImportedCluster::makeUpReplicas(TopicSpec& topic) {
    const PartitionName name{topic.name, static_cast<std::int32_t>(topic.replicas.size())};
    const ClusterSpec& cluster = setup_.cluster;
    Brokers up = firstBrokers(cluster.brokers);
    std::erase_if(up, [&cluster](BrokerId broker) { return contains(cluster.down, broker); });
    const std::int32_t factor = std::min(topic.replicationFactor, static_cast<std::int32_t>(up.size()));
    topic.replicas.push_back(placeReplicas(name.partition, factor, up));
    topic.isrs.push_back(topic.replicas.back());
    topic.elrs.emplace_back();
    topic.leaders.push_back(topic.replicas.back().front());
    if (!cluster.down.empty()) {
        keptOffDownBrokers_.push_back(name);
    }
}

void ImportedCluster::addReplicas(TopicSpec& topic, const PastedReplicas& pasted) {
    const PartitionName name{topic.name, static_cast<std::int32_t>(topic.replicas.size())};
    topic.replicas.push_back(renumbered(pasted.replicas));
    const BrokerId leader = pasted.leader ? *pasted.leader : lastLeaderOf(name, pasted);
    Brokers isr = pasted.leader ? pasted.isr : downAmong(pasted.isr, pasted);
    // Only Kafka 4 lets an ISR be empty, and then only while the partition has no leader.
    if (isr.empty() && (!setup_.cluster.kafka->hasEligibleLeaderReplicas || alive_.contains(leader))) {
        isr = {leader};
    }
    Brokers elr = pasted.elr.value_or(Brokers());
    std::erase_if(elr, [&](BrokerId broker) {
        return !contains(pasted.replicas, broker) || contains(isr, broker) ||
               (isr.empty() && alive_.contains(broker));
    });
    topic.leaders.push_back(brokers_.at(leader));
    topic.isrs.push_back(renumbered(isr));
    topic.elrs.push_back(renumbered(elr));
    if (pasted.isIsrAssumed) {
        withoutIsrs_ << toText(topic.name);
    }
    if (!pasted.adding.empty()) {
        moving_.push_back(name);
    }
}

void ImportedCluster::addConfig(TopicSpec& topic) {
    for (const auto& [key, value] : paste_.topicConfigs.at(topic.name)) {
        const Setting* setting = setup_.cluster.kafka->topic.find(key);
        if (setting == nullptr) {
            droppedSettings_ << toText(key);
            continue;
        }
        try {
            topic.config[key] =
                ConfigParser::parseValue(*setting, Field(toText(key), YamlNode::typed(toText(value))));
        } catch (const InputError&) {
            // Other versions take values that the model lacks, such as Kafka 4.2's empty cleanup.policy.
            droppedSettings_ << filled("%1=%2", key, value);
        }
    }
}

/// A commit can lie beyond the pasted log end, because the tool asks for the two at different moments, and
/// may not get a log end at all.
void ImportedCluster::raiseLogEndsToCommits() {
    std::map<std::string, TopicSpec*> topics;
    for (TopicSpec& topic : setup_.topics) {
        topics[topic.name] = &topic;
    }
    bool hasRaised = false;
    double lag = 0;
    for (const auto& [id, group] : paste_.groups) {
        for (const auto& [partition, commit] : group.committed) {
            if (const auto topic = topics.find(partition.topic); topic != topics.end()) {
                topic->second->logEnds.resize(static_cast<std::size_t>(topic->second->partitions));
                Offset& end = topic->second->logEnds[static_cast<std::size_t>(partition.partition)];
                hasRaised = hasRaised || (end < commit && paste_.partitions.at(partition).logEnd);
                end = std::max(end, commit);
                lag += static_cast<double>(end - commit);
            }
        }
    }
    if (hasRaised) {
        assumptions_ << tr("Where a commit is beyond the log's end, the log ends at the commit.");
    }
    if (lag > InitialState::kMaxRecords) {
        assumptions_ << filled(tr("The lag is kept, but at most %1 of its records are simulated, so it "
                                  "drains sooner than it would."),
                               InitialState::kMaxRecords);
    }
}

void ImportedCluster::notePartitions(const std::vector<PartitionName>& partitions, const QString& text) {
    if (!partitions.empty()) {
        assumptions_ << filled(text, Words::partitionList(partitions));
    }
}

void ImportedCluster::sumUpReplicas() {

    notePartitions(offlineWithoutIsr_,
                   tr("The text does not show which broker %1 is waiting for, so one of its "
                      "replicas that is down is taken for its last leader."));
    notePartitions(
        revived_,
        tr("All replicas of %1 seem to be up, so it starts with a leader, though the text has none."));
    notePartitions(moving_,
                   tr("The reassignment of %1 is not carried on, so both old and new replicas stay."));
}

void ImportedCluster::sumUpLogEnds() {
    std::set<PartitionName> committed;
    for (const auto& [id, group] : paste_.groups) {
        for (const auto& [partition, commit] : group.committed) {
            committed.insert(partition);
        }
    }
    std::vector<PartitionName> endingAtCommit;
    std::vector<PartitionName> empty;
    for (const PartitionName& partition : withoutEnds_) {
        (committed.contains(partition) ? endingAtCommit : empty).push_back(partition);
    }
    notePartitions(endingAtCommit,
                   tr("The text lacks the log end of %1, so the highest commit is taken for it."));
    notePartitions(empty, tr("The text lacks log ends of %1, so those logs start empty."));
}

void ImportedCluster::sumUp() {
    const auto note = [this](QStringList& topics, const QString& text) {
        topics.removeDuplicates();
        if (!topics.isEmpty()) {
            assumptions_ << filled(text, Words::list(topics));
        }
    };
    note(undescribed_, tr("The text has no replicas of %1, so they are placed by the usual rule, and the "
                          "highest partition named is taken for the last."));
    note(withoutReplicas_,
         tr("The text lacks the replicas of some partitions of %1, so they are placed by the usual rule."));
    notePartitions(keptOffDownBrokers_, tr("The made-up replicas of %1 lie only on brokers that are up, even "
                                           "if that makes them fewer than the replication factor."));
    note(withoutIsrs_, tr("The text has no ISRs of %1, so every replica that is not offline is in sync."));
    if (std::ranges::any_of(paste_.partitions, [](const auto& entry) { return entry.second.logEnd > 0; })) {
        const bool hasShareGroup = std::ranges::any_of(
            paste_.groups, [](const auto& entry) { return entry.second.type == GroupType::Share; });
        assumptions_
            << (hasShareGroup
                    ? tr("A log has no records before its lowest start offset or commit, and none at all "
                         "without one.")
                    : tr("A log has no records before its lowest commit, and none at all without a commit."));
    }
    note(withGaps_, tr("Some partitions of %1 are not in the text, and start empty."));
    sumUpLogEnds();
    note(droppedSettings_, tr("Left out, as they are not modelled: %1."));
    if (brokers_.empty()) {
        assumptions_ << filled(tr("The cluster has %1."), Words::brokers(setup_.cluster.brokers));
    }
}

Brokers ImportedCluster::renumbered(const Brokers& pasted) const {
    Brokers own;
    for (const BrokerId broker : pasted) {
        own.push_back(brokers_.at(broker));
    }
    return own;
}

} // namespace lab
