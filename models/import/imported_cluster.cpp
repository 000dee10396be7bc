#include "models/import/imported_cluster.h"

#include "broker/controller/placement.h"
#include "broker/world/inheritance.h"
#include "models/io/errors.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab {

void ImportedCluster::build(const Paste& paste, Setup& setup, QStringList& assumptions) {
    std::map<std::string, std::int32_t> counts;
    for (const auto& [name, partition] : paste.partitions) {
        counts[name.topic] = name.partition + 1;
    }
    for (const auto& [id, group] : paste.groups) {
        for (const std::string& topic : group.topics) {
            counts.try_emplace(topic,
                               std::max<std::int64_t>(std::ssize(group.members) + group.unlistedMembers, 1));
        }
    }

    ImportedCluster cluster(paste, setup, assumptions);
    cluster.addBrokers();
    std::int64_t total = 0;
    for (const auto& [topic, count] : counts) {
        total += count;
        if (total > limits::kPartitions) {
            throw InputError(filled(tr("with topic %1 there are more than the limit of %2 partitions"), topic,
                                    limits::kPartitions));
        }
        topic == kOffsetsTopicName ? cluster.addOffsetsTopic(count) : cluster.addTopic(topic, count);
    }
    cluster.raiseLogEndsToCommits();
    cluster.sumUp();
}

void ImportedCluster::addBrokers() {
    std::set<BrokerId> alive;
    for (const auto& [name, partition] : paste_.partitions) {
        if (const std::optional<PastedReplicas>& state = partition.replicas) {
            std::ranges::for_each(state->replicas, [this](BrokerId broker) { brokers_.try_emplace(broker); });
            // Without a leader, the ISR only remembers who was in sync last.
            alive.insert(state->isr.begin(), state->leader ? state->isr.end() : state->isr.begin());
        }
    }
    if (brokers_.empty()) {
        return;
    }

    ClusterSpec& cluster = setup_.cluster;
    cluster.brokers = 0;
    QStringList renamed;
    for (auto& [pasted, own] : brokers_) {
        own = {cluster.brokers++};
        if (own != pasted) {
            renamed << filled(tr("%1 is %2"), pasted, brokerName(own));
        }
        if (!alive.contains(pasted)) {
            cluster.down.push_back(own);
        }
    }
    if (!renamed.isEmpty()) {
        assumptions_ << filled(tr("Brokers are numbered from 0 here: %1."), Words::list(renamed));
    }
    if (!cluster.down.empty()) {
        assumptions_ << filled(
            tr("A broker that is in sync for no partition is taken to be down: broker %1."),
            Words::brokerList(cluster.down));
    }
    if (alive.empty()) {
        assumptions_ << filled(tr("Somebody must have answered the tool, so %1 is added."),
                               brokerName({cluster.brokers++}));
    }
}

void ImportedCluster::addOffsetsTopic(std::int32_t partitions) {
    if (paste_.topicConfigs.contains(std::string(kOffsetsTopicName))) {
        setup_.cluster.config["offsets.topic.num.partitions"] = std::to_string(partitions);
    }
    assumptions_ << filled(tr("%1 starts afresh, with its replicas placed by the usual rule."),
                           kOffsetsTopicName);
}

void ImportedCluster::addTopic(const std::string& name, std::int32_t partitions) {
    constexpr std::int32_t kUsualReplicationFactor = 3;
    TopicSpec& topic = setup_.topics.emplace_back(
        TopicSpec{name, partitions, std::min(kUsualReplicationFactor, setup_.cluster.brokers)});
    const bool isDescribed = paste_.topicConfigs.contains(name);
    for (std::int32_t number = 0; number < partitions; ++number) {
        const auto found = paste_.partitions.find({name, number});
        const PastedPartition partition =
            found != paste_.partitions.end() ? found->second : PastedPartition();
        topic.logEnds.push_back(partition.logEnd.value_or(0));
        if (found == paste_.partitions.end() || !partition.logEnd) {
            (found == paste_.partitions.end() ? withGaps_ : withoutEnds_) << toText(name);
        }
        if (isDescribed) {
            addReplicas(topic, partition.replicas ? &*partition.replicas : nullptr);
        }
    }
    if (std::ranges::max(topic.logEnds) == 0) {
        topic.logEnds.clear();
    }
    if (isDescribed) {
        addConfig(topic);
    } else {
        undescribed_ << toText(name);
    }
}

void ImportedCluster::addReplicas(TopicSpec& topic, const PastedReplicas* pasted) const {
    const auto number = static_cast<std::int32_t>(topic.replicas.size());
    const Brokers& replicas =
        topic.replicas.emplace_back(pasted != nullptr ? renumbered(pasted->replicas)
                                                      : placeReplicas(number, topic.replicationFactor,
                                                                      firstBrokers(setup_.cluster.brokers)));
    // Older tools list no dead broker in an ISR, though the last one stays in it.
    const Brokers& isr = topic.isrs.emplace_back(pasted == nullptr     ? replicas
                                                 : pasted->isr.empty() ? Brokers{replicas.front()}
                                                                       : renumbered(pasted->isr));
    topic.leaders.push_back(pasted != nullptr && pasted->leader ? brokers_.at(*pasted->leader) : isr.front());
}

void ImportedCluster::addConfig(TopicSpec& topic) {
    for (const auto& [key, value] : paste_.topicConfigs.at(topic.name)) {
        const Setting* setting = findSetting(Scope::Topic, key);
        if (setting == nullptr) {
            droppedSettings_ << toText(key);
        } else {
            topic.config[key] =
                ConfigParser::parseValue(*setting, Field(filled(tr("%1 of topic %2"), key, topic.name),
                                                         YamlNode::typed(toText(value))));
        }
    }
}

/// The tool asks for commits and for log ends at different moments, and may not get an end at all.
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
                hasRaised = hasRaised || end < commit;
                end = std::max(end, commit);
                lag += static_cast<double>(end - commit);
            }
        }
    }
    if (hasRaised) {
        assumptions_ << tr(
            "Where a commit is beyond the log's end, or that is not given, the log ends at the commit.");
    }
    if (lag > Inheritance::kMaxRecords) {
        assumptions_ << filled(tr("The lag is kept, but at most %1 of its records are simulated, so it "
                                  "drains sooner than it would."),
                               Inheritance::kMaxRecords);
    }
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
    if (std::ranges::any_of(paste_.partitions, [](const auto& entry) { return entry.second.logEnd > 0; })) {
        assumptions_ << tr(
            "A log has no records before its lowest commit, and none at all without a commit.");
    }
    note(withGaps_, tr("Some partitions of %1 are not in the text, and start empty."));
    note(withoutEnds_, tr("The text lacks log ends of %1, so those logs start empty."));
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
