#include "models/evidence/paste/paste_findings.h"

#include "broker/core/contains.h"
#include "models/text/words.h"

namespace lab {

QString listOfPartitions(const std::vector<PartitionName>& partitions) {
    Names names;
    Partitions ids;
    for (const PartitionName& partition : partitions) {
        ids.push_back({names.topics.intern(partition.topic), partition.partition});
    }
    return Words::partitionList(ids, names);
}

QStringList PasteFindings::of(const Paste& paste) {
    QStringList findings;
    for (const auto& [id, group] : paste.groups) {
        if (group.isRebalancing()) {
            findings << filled(tr("Group %1 is rebalancing."), id);
        } else {
            findings << idleMembers(id, group) << skew(id, group);
        }
        findings << unownedLag(id, group, paste);
    }
    findings << replication(paste);
    findings.removeAll(QString());
    return findings;
}

QString PasteFindings::idleMembers(const GroupId& id, const PastedGroup& group) {
    QStringList idle;
    for (const PastedMember& member : group.members) {
        if (member.partitions && member.partitions->empty()) {
            idle << toText(member.clientId);
        }
    }
    if (group.unlistedMembers > 0 && !group.members.empty()) {
        idle << filled(tr("%1 not listed"), Words::members(group.unlistedMembers));
    }
    return idle.isEmpty() ? QString()
                          : filled(tr("Idle in group %1, without a partition: %2."), id, Words::list(idle));
}

QString PasteFindings::skew(const GroupId& id, const PastedGroup& group) {
    const auto loadOf = [](const PastedMember& member) {
        return member.partitions ? std::ssize(*member.partitions) : *member.partitionCount;
    };
    if (group.members.empty() || !std::ranges::all_of(group.members, [](const PastedMember& member) {
            return member.partitions || member.partitionCount;
        })) {
        return {};
    }
    const auto [lightest, heaviest] = std::ranges::minmax_element(group.members, {}, loadOf);
    if (loadOf(*heaviest) - loadOf(*lightest) < 2) {
        return {};
    }
    return filled(tr("Group %1 is skewed: %2 has %3, and %4 has %5."), id, heaviest->clientId,
                  Words::partitions(loadOf(*heaviest)), lightest->clientId, loadOf(*lightest));
}

QString PasteFindings::unownedLag(const GroupId& id, const PastedGroup& group, const Paste& paste) {
    if (group.areOwnersUnknown) {
        return {};
    }
    std::set<PartitionName> owned;
    for (const PastedMember& member : group.members) {
        if (!member.partitions) {
            return {};
        }
        owned.insert(member.partitions->begin(), member.partitions->end());
    }
    std::vector<PartitionName> lagging;
    double lag = 0;
    for (const auto& [partition, commit] : group.committed) {
        const Offset end = paste.partitions.at(partition).logEnd.value_or(commit);
        if (end > commit && !owned.contains(partition)) {
            lagging.push_back(partition);
            lag += static_cast<double>(end - commit);
        }
    }
    return lagging.empty() ? QString()
                           : filled(tr("In group %1 nobody owns %2, with a lag of %3."), id,
                                    listOfPartitions(lagging), QString::number(lag, 'f', 0));
}

QStringList PasteFindings::replication(const Paste& paste) {
    std::vector<PartitionName> offline;
    std::vector<PartitionName> underReplicated;
    std::vector<PartitionName> displaced;
    std::vector<PartitionName> moving;
    for (const auto& [name, partition] : paste.partitions) {
        const std::optional<PastedReplicas>& state = partition.replicas;
        if (!state) {
            continue;
        }
        // As in Kafka, a replica that a reassignment is still filling does not make its partition
        // under-replicated.
        const auto isMissed = [&state](BrokerId broker) {
            return !contains(state->isr, broker) && !contains(state->adding, broker);
        };
        if (!state->adding.empty()) {
            moving.push_back(name);
        }
        if (!state->leader) {
            offline.push_back(name);
        } else if (std::ranges::any_of(state->replicas, isMissed)) {
            underReplicated.push_back(name);
        } else if (state->adding.empty() && state->leader != state->replicas.front() &&
                   !state->isIsrAssumed) {
            displaced.push_back(name);
        }
    }
    const auto ifAny = [](const QString& text, const std::vector<PartitionName>& partitions) {
        return partitions.empty() ? QString() : filled(text, listOfPartitions(partitions));
    };
    return {ifAny(tr("Offline, without a leader: %1."), offline),
            ifAny(tr("Under-replicated: %1."), underReplicated), ifAny(tr("Being reassigned: %1."), moving),
            ifAny(tr("In sync, but not led by the preferred leader: %1."), displaced)};
}

} // namespace lab
