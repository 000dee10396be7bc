#include "models/import/import.h"

#include "broker/controller/placement.h"
#include "models/import/imported_cluster.h"
#include "models/import/paste_findings.h"
#include "models/io/errors.h"
#include "models/report/json_values.h"
#include "models/scenario/edits.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QCollator>

namespace lab {

namespace {

bool isInternal(const PartitionName& partition) {
    return partition.topic == kOffsetsTopicName;
}

/// A topic that has only commits was read once, and is not any more.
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

ReportJson jsonOf(const PastedGroup& group) {
    ReportJson json = ReportJson::object();
    const auto addIfAny = [&json](const char* key, const auto& value) {
        if (value) {
            json[key] = *value;
        }
    };
    addIfAny("state", group.state);
    addIfAny("protocol", group.state == "Empty" ? "" : group.protocol);
    addIfAny("coordinator", group.coordinator);
    json["assignment"] = ReportJson::object();
    json["committed"] = ReportJson::object();
    for (const PastedMember& member : group.members) {
        ReportJson partitions = member.partitions ? ReportJson::array() : ReportJson();
        const std::vector<PartitionName> owned = member.partitions.value_or(std::vector<PartitionName>());
        for (const PartitionName& partition : std::set(owned.begin(), owned.end())) {
            partitions.push_back(nameOf(partition));
        }
        addNew(json["assignment"], member.id, std::move(partitions));
    }
    for (const auto& [partition, offset] : group.committed) {
        addNew(json["committed"], nameOf(partition), offset);
    }
    return json;
}

ReportJson jsonOf(const PastedPartition& partition) {
    ReportJson json = ReportJson::object();
    if (const std::optional<PastedReplicas>& state = partition.replicas) {
        json = {{"leader", toJson(state->leader)},
                {"replicas", toJson(state->replicas)},
                {"isr", toJson(state->isr)}};
    }
    if (partition.logEnd) {
        json["high_watermark"] = *partition.logEnd;
    }
    return json;
}

} // namespace

Import::Import(Paste paste)
    : paste_(std::move(paste)), findings_(PasteFindings::of(paste_)), assumptions_(paste_.assumptions) {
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
        // Its line would be one of the scenario's file, which the user has not seen.
        throw InputError(filled(tr("this cannot be made a scenario: %1"), error.diagnostic().cause));
    }
}

QString Import::notes() const {
    const auto section = [](const QString& heading, const QStringList& items) {
        return items.isEmpty() ? QString() : heading + "\n- " + items.join("\n- ") + "\n\n";
    };
    return (section(tr("Worth a look"), findings_) + section(tr("Assumed"), assumptions_)).trimmed();
}

std::string Import::json() const {
    ReportJson groups = ReportJson::object();
    for (const auto& [id, group] : paste_.groups) {
        addNew(groups, id.value, jsonOf(group));
    }
    ReportJson partitions = ReportJson::object();
    for (const auto& [name, partition] : paste_.partitions) {
        addNew(partitions, nameOf(name), jsonOf(partition));
    }
    const ReportJson report{
        {"version", 1}, {"final", {{"groups", std::move(groups)}, {"partitions", std::move(partitions)}}}};
    return report.dump() + '\n';
}

void Import::findSharedClientIds() {
    std::set<std::string> seen;
    for (const auto& [id, group] : paste_.groups) {
        for (const PastedMember& member : group.members) {
            if (!seen.insert(member.clientId).second) {
                sharedClientIds_.insert(member.clientId);
            }
        }
    }
    if (!sharedClientIds_.empty()) {
        assumptions_ << tr("Members that share a client id are told apart as #1, #2 and so on.");
    }
}

void Import::addGroup(const GroupId& id, const PastedGroup& pasted) {
    GroupSpec& group = scenario_.setup.groups.emplace_back(
        GroupSpec{.id = id, .topics = subscriptionOf(pasted), .committed = pasted.committed});
    std::erase_if(group.committed, [](const auto& commit) { return isInternal(commit.first); });
    if (pasted.members.empty() && pasted.unlistedMembers == 0) {
        return;
    }
    if (group.topics.empty()) {
        throw InputError(filled(tr("the text names no topic of group %1; give one (--topic), or add the "
                                   "output of --describe without --members or --state"),
                                id));
    }
    chooseStrategy(group, pasted);
    if (group.topics.size() > 1) {
        assumptions_ << filled(tr("Every member of %1 subscribes to all the topics that any of them reads."),
                               id);
    }

    const auto isKnown = [](const PastedMember& member) {
        return member.partitions && std::ranges::none_of(*member.partitions, isInternal);
    };
    const auto isBusy = [](const PastedMember& member) {
        return !member.partitions->empty();
    };
    const bool hasPlan =
        std::ranges::all_of(pasted.members, isKnown) && std::ranges::any_of(pasted.members, isBusy);
    if (!hasPlan) {
        assumptions_ << filled(
            tr("The text does not say who owns what in %1, so its members join at the start."), id);
    }
    std::vector<PastedMember> members = pasted.members;
    QCollator collator(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(members, collator,
                             [](const PastedMember& member) { return toText(member.clientId); });
    for (const PastedMember& member : members) {
        addConsumer(group, member, hasPlan);
    }
    for (std::int64_t count = 0; count < pasted.unlistedMembers; ++count) {
        addConsumer(group, {.clientId = "unlisted", .partitions = std::vector<PartitionName>()}, hasPlan);
    }
    if (pasted.unlistedMembers > 0) {
        assumptions_ << filled(tr("%1 counts %2 that the text does not list, called \"unlisted\" here."), id,
                               Words::members(pasted.unlistedMembers));
    }
}

void Import::chooseStrategy(GroupSpec& group, const PastedGroup& pasted) {
    const std::string name = pasted.protocol.value_or("");
    const Assignor* strategy = pasted.usesConsumerProtocol ? findRemoteAssignor(name) : findAssignor(name);
    if (strategy == nullptr || name.empty()) {
        strategy = pasted.usesConsumerProtocol ? findRemoteAssignor({}) : &assignors().front();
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
    ConsumerSpec& consumer = group.consumers.emplace_back(ConsumerSpec{.name = member.clientId});
    if (const int count = ++names_[member.clientId];
        count > 1 || sharedClientIds_.contains(member.clientId)) {
        consumer.name += "#" + std::to_string(count);
        consumer.config["client.id"] = member.clientId;
    }
    if (member.instanceId) {
        consumer.config["group.instance.id"] = *member.instanceId;
    }
    if (isMember) {
        consumer.owns = member.partitions;
        std::ranges::sort(*consumer.owns);
        consumer.memberId = member.id;
    }
}

} // namespace lab
