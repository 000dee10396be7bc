#include "models/evidence/paste/import.h"

#include "broker/core/contains.h"
#include "broker/kafka/clients/consumer/membership.h"
#include "broker/kafka/controller/placement.h"
#include "models/evidence/paste/imported_cluster.h"
#include "models/evidence/paste/paste_findings.h"
#include "models/evidence/paste/paste_json.h"
#include "models/io/errors.h"
#include "models/scenario/edits.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QCollator>

#include <ranges>

namespace lab {

namespace {

bool isOfInternalTopic(const PartitionName& partition) {
    return isReservedTopic(partition.topic);
}

/// The topics of which members own partitions, because a topic that has only commits is no longer being read.
/// If no member owns any, all the group's topics.
std::vector<std::string> subscriptionOf(const PastedGroup& group) {
    std::set<std::string> topics;
    for (const PastedMember& member : group.members) {
        for (const PartitionName& partition : member.partitions.value_or(std::vector<PartitionName>())) {
            topics.insert(partition.topic);
        }
    }
    topics = topics.empty() ? group.topics : topics;
    return {topics.begin(), topics.end()};
}

/// A classic consumer does not start with group.remote.assignor, so it must not inherit that from its group.
void keepAssignorFromClassicMembers(GroupSpec& group) {
    const auto assignor = group.config.extract(std::string(kRemoteAssignorKey));
    for (ConsumerSpec& consumer : group.consumers) {
        if (assignor && !consumer.config.contains(kGroupProtocolKey)) {
            consumer.config.emplace(assignor.key(), assignor.mapped());
        }
    }
}

/// Kafka allows longer ids than a scenario does. This leaves room for a number such as "#12".
std::string shortened(const std::string& id) {
    constexpr qsizetype kRoomForNumber = 8;
    const QString text = toText(id);
    return text.size() > limits::kNameLength - kRoomForNumber
               ? text.left(limits::kNameLength - kRoomForNumber).trimmed().toStdString()
               : id;
}

/// Empty unless the text has a commit with its log end. Offsets may be too high to add up as integers.
std::optional<double> lagOfPasted(const Paste& paste, const GroupId& group) {
    std::optional<double> lag;
    for (const auto& [partition, commit] : paste.groups.at(group).committed) {
        if (const std::optional<Offset> end = paste.partitions.at(partition).logEnd) {
            lag = lag.value_or(0) + static_cast<double>(std::max<Offset>(*end - commit, 0));
        }
    }
    return lag;
}

QString headingOf(const GroupId& id, const PastedGroup& group) {
    const std::string strategy = group.state == "Empty" ? "" : group.protocol.value_or("");
    QStringList parts{
        filled(group.type == GroupType::Share ? Import::tr("Share group %1") : Import::tr("Group %1"), id),
        toText(group.state.value_or("")), group.type == GroupType::Consumer ? "KIP-848" : "",
        toText(strategy)};
    parts.removeAll("");
    return parts.join(" · ");
}

} // namespace

Import::Import(Paste paste)
    : paste_(std::move(paste)), findings_(PasteFindings::of(paste_)), assumptions_(paste_.assumptions) {
    chooseVersion();
    ImportedCluster::build(paste_, scenario_.setup, assumptions_);
    names_[std::string(kControllerName)] = 1;
    for (const BrokerId broker : firstBrokers(scenario_.setup.cluster.brokers)) {
        names_[brokerName(broker)] = 1;
    }
    findSharedClientIds();
    for (const auto& [id, group] : paste_.groups) {
        addGroup(id, group);
    }
    if (!paste_.groups.empty()) {
        assumptions_ << tr("Nothing is produced, records take no time to process, and all other settings are "
                           "Kafka's defaults.");
    }
    const QString usualTitle = paste_.groups.size() == 1
                                   ? filled(tr("Group %1, as pasted"), paste_.groups.begin()->first)
                                   : tr("A pasted cluster");
    scenario_.title =
        (paste_.title.empty() ? usualTitle : toText(paste_.title)).left(limits::kNameLength).toStdString();
    try {
        scenario_ = ScenarioFile::validated(scenario_);
    } catch (const InputError& error) {
        // The error's line number is dropped: it refers to the generated scenario file, which the user has
        // not seen.
        throw InputError(filled(tr("this cannot be made a scenario: %1"), error.diagnostic().cause));
    }
}

QString Import::summary() const {
    const Setup& setup = scenario_.setup;
    QStringList lines{Words::brokers(setup.cluster.brokers)};
    for (const TopicSpec& topic : setup.topics) {
        lines << filled(tr("Topic %1: %2"), topic.name, Words::partitions(topic.partitions));
    }
    for (const GroupSpec& group : setup.groups) {
        lines << headingOf(group.id, paste_.groups.at(group.id));
        for (const ConsumerSpec& consumer : group.consumers) {
            const QString owned = !consumer.owns           ? tr("joins at the start")
                                  : consumer.owns->empty() ? tr("nothing")
                                                           : Words::partitionList(*consumer.owns);
            lines << filled(tr("  %1: %2"), consumer.name, owned);
        }
        if (const std::optional<double> lag = lagOfPasted(paste_, group.id)) {
            lines << filled(tr("  Lag: %1"), QString::number(*lag, 'f', 0));
        }
    }
    return lines.join('\n') + '\n';
}

QString Import::notes() const {
    const auto section = [](const QString& heading, const QStringList& items) {
        return items.isEmpty() ? QString() : heading + "\n- " + items.join("\n- ") + "\n\n";
    };
    return (section(tr("Worth a look"), PasteFindings::remarksOn(paste_)) +
            section(tr("Assumed"), assumptions_))
        .trimmed();
}

std::string Import::json() const {
    return toJsonReport(paste_);
}

void Import::chooseVersion() {
    const auto isOfNewType = [](const PastedGroup& group) {
        return group.type.value_or(GroupType::Classic) != GroupType::Classic;
    };
    // Kafka 3.9 prints an Elr too, but it is always empty, and the Isr never is.
    const auto hasElr = [](const PastedPartition& partition) {
        const std::optional<PastedReplicas>& state = partition.replicas;
        return state && state->elr && (!state->elr->empty() || state->isr.empty());
    };
    const bool isKafka4 = paste_.hasKafka4Output ||
                          paste_.topicConfigs.contains(std::string(kShareStateTopicName)) ||
                          std::ranges::any_of(paste_.groups | std::views::values, isOfNewType) ||
                          std::ranges::any_of(paste_.partitions | std::views::values, hasElr);
    const KafkaVersion& kafka = isKafka4 ? KafkaVersion::latest() : KafkaVersion::oldest();
    scenario_.setup.cluster.kafka = &kafka;
    assumptions_ << filled(
        isKafka4 ? tr("The text has what is usual only since Kafka 4, so the scenario follows Kafka %1.")
                 : tr("The text has nothing that needs Kafka 4, so the scenario follows Kafka %1."),
        kafka.name);
}

void Import::findSharedClientIds() {
    std::set<std::string> seen;
    for (const auto& [id, group] : paste_.groups) {
        for (const PastedMember& member : group.members) {
            if (!seen.insert(shortened(member.clientId)).second) {
                sharedClientIds_.insert(shortened(member.clientId));
            }
        }
    }
    if (!sharedClientIds_.empty()) {
        assumptions_ << tr("Members that share a client id are told apart as #1, #2 and so on.");
    }
}

void Import::addGroup(const GroupId& id, const PastedGroup& pasted) {
    GroupSpec& group =
        scenario_.setup.groups.emplace_back(GroupSpec{.id = id,
                                                      .topics = subscriptionOf(pasted),
                                                      .committed = pasted.committed,
                                                      .isShare = pasted.type == GroupType::Share});
    std::erase_if(group.committed, [](const auto& commit) { return isOfInternalTopic(commit.first); });
    if (!pasted.hasMembers()) {
        return;
    }
    if (!group.isShare) {
        chooseStrategy(group, pasted);
    }
    if (group.topics.size() > 1) {
        assumptions_ << filled(tr("Every member of %1 subscribes to all the topics that any of them reads."),
                               id);
    }
    addConsumers(group, pasted);
    if (std::ranges::any_of(pasted.members, &PastedMember::isClassic)) {
        keepAssignorFromClassicMembers(group);
    }
    noteStart(group, pasted);
}

void Import::addConsumers(GroupSpec& group, const PastedGroup& pasted) {
    const GroupId& id = group.id;
    const auto isKnown = [](const PastedMember& member) {
        return member.partitions && std::ranges::none_of(*member.partitions, isOfInternalTopic);
    };
    const auto isBusy = [](const PastedMember& member) {
        return !member.partitions->empty();
    };
    std::vector<PastedMember> members = pasted.members;
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(members, collator,
                             [](const PastedMember& member) { return toText(member.clientId); });
    dealOutPartitions(group, members);
    const bool hasPlan = std::ranges::all_of(members, isKnown) && std::ranges::any_of(members, isBusy);
    if (!hasPlan) {
        assumptions_ << filled(
            tr("The text does not say who owns what in %1, so its members join at the start."), id);
    }
    // In a group that is rebalancing, a member without partitions is most likely the one that has just come.
    const bool hasIdleMembers = hasPlan && !pasted.isRebalancing();
    for (const PastedMember& member : members) {
        addConsumer(group, member, hasIdleMembers || (hasPlan && isBusy(member)));
    }
    for (std::int64_t count = 0; count < pasted.unlistedMembers; ++count) {
        addConsumer(group, {.clientId = "unlisted", .partitions = std::vector<PartitionName>()},
                    hasIdleMembers);
    }
    if (pasted.unlistedMembers > 0) {
        assumptions_ << filled(tr("%1 counts %2 that the text does not list, called \"unlisted\" here."), id,
                               Words::members(pasted.unlistedMembers));
    }
}

/// Where the text gives only each member's number of partitions, hands out that many to each, so that the run
/// starts with the same skew and idle members. It does nothing unless the counts add up to the partitions
/// that the group reads.
void Import::dealOutPartitions(const GroupSpec& group, std::vector<PastedMember>& members) {
    const auto isOnlyCounted = [](const PastedMember& member) {
        return member.partitionCount && (!member.partitions || member.partitions->empty());
    };
    const std::int64_t counted = paste_.groups.at(group.id).countedPartitions();
    if (counted == 0 || !std::ranges::all_of(members, isOnlyCounted)) {
        return;
    }
    std::vector<PartitionName> partitions;
    for (const TopicSpec& topic : scenario_.setup.topics) {
        const std::int32_t count = contains(group.topics, topic.name) ? topic.partitions : 0;
        for (std::int32_t number = 0; number < count; ++number) {
            partitions.push_back({topic.name, number});
        }
    }
    if (counted != std::ssize(partitions)) {
        return;
    }
    auto next = partitions.begin();
    for (PastedMember& member : members) {
        member.partitions.emplace(next, next + *member.partitionCount);
        next += *member.partitionCount;
    }
    assumptions_ << filled(
        tr("The text says only how many partitions each member of %1 has, so they are dealt out in order."),
        group.id);
}

/// Adds an assumption for whatever the run shows of a group's start but the text does not say, such as its
/// generation.
void Import::noteStart(const GroupSpec& group, const PastedGroup& pasted) {
    const auto first = std::ranges::find_if(
        group.consumers, [](const ConsumerSpec& consumer) { return consumer.owns.has_value(); });
    const bool hasMembers = first != group.consumers.end();
    if (pasted.epoch) {
        assumptions_ << filled(tr("Epochs are counted afresh here; in the text, %1 is at epoch %2."),
                               group.id, *pasted.epoch);
    } else if (pasted.type == GroupType::Consumer || group.isShare) {
        assumptions_ << filled(tr("The text has no epoch of %1, so epochs are counted afresh."), group.id);
    } else if (hasMembers) {
        assumptions_ << filled(tr("The text has neither the generation nor the group leader of %1, so it "
                                  "starts in generation %2, led by %3."),
                               group.id, kInitialGeneration, first->name);
    } else {
        assumptions_ << filled(tr("The text has neither the generation nor the group leader of %1, so both "
                                  "are those of a new group."),
                               group.id);
    }
    if (std::ranges::any_of(pasted.members, &PastedMember::isClassic)) {
        assumptions_ << filled(
            tr("The classic members of %1 are taken to have the default strategies and timeouts."), group.id);
    }
    if (hasMembers && pasted.isRebalancing()) {
        assumptions_ << filled(tr("The rebalance of %1 is not taken over. It starts with the owners of the "
                                  "text, and any member without partitions joins anew."),
                               group.id);
    }
}

void Import::chooseStrategy(GroupSpec& group, const PastedGroup& pasted) {
    const std::string name = pasted.protocol.value_or("");
    const Assignor* strategy =
        pasted.type == GroupType::Consumer ? findRemoteAssignor(name) : findAssignor(name);
    if (strategy == nullptr || name.empty()) {
        strategy = pasted.type == GroupType::Consumer ? findRemoteAssignor({}) : &assignors().front();
        assumptions_
            << (name.empty()
                    ? filled(tr("Only --state names a group's strategy, so %1 is taken to use %2."), group.id,
                             strategy->name)
                    : filled(tr("The strategy %1 is not modelled, so %2 uses %3 at its next rebalance."),
                             name, group.id, strategy->name));
    }
    setStrategy(scenario_, group, *strategy);
}

void Import::addConsumer(GroupSpec& group, const PastedMember& member, bool isMember) {
    const std::string clientId = shortened(member.clientId);
    ConsumerSpec& consumer = group.consumers.emplace_back(ConsumerSpec{.name = clientId});
    if (const int count = ++names_[clientId]; count > 1 || sharedClientIds_.contains(clientId)) {
        consumer.name += "#" + std::to_string(count);
        consumer.config["client.id"] = clientId;
    }
    if (member.instanceId) {
        consumer.config["group.instance.id"] = *member.instanceId;
    }
    if (member.isClassic) {
        consumer.config.emplace(kGroupProtocolKey, infoOf(GroupType::Classic).name);
    }
    const bool isIdTooLong = toText(member.id).size() > limits::kNameLength;
    if (const QString note = tr("Ids that are too long for a scenario are shortened or replaced.");
        (isIdTooLong || clientId != member.clientId) && !assumptions_.contains(note)) {
        assumptions_ << note;
    }
    if (isMember) {
        consumer.owns = member.partitions;
        std::ranges::sort(*consumer.owns);
        consumer.memberId = isIdTooLong ? std::string() : member.id;
    }
}

} // namespace lab
