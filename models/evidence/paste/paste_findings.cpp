#include "models/evidence/paste/paste_findings.h"

#include "broker/core/contains.h"
#include "broker/kafka/protocol/metadata_image.h"
#include "models/findings/assignment_findings.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace lab {

namespace {

std::vector<GroupLoad::Member> loadsOfMembers(const PastedGroup& group) {
    std::vector<GroupLoad::Member> members;
    for (const PastedMember& member : group.members) {
        if (group.isRebalancing() || (!member.partitions && !member.partitionCount)) {
            return {};
        }
        members.push_back({member.clientId,
                           member.partitions ? std::ssize(*member.partitions) : *member.partitionCount,
                           {.line = member.line}});
    }
    // The table of offsets lists every member that has a partition.
    const std::int64_t unlisted = members.empty() ? 0 : std::min(group.unlistedMembers, limits::kConsumers);
    members.insert(members.end(), static_cast<std::size_t>(unlisted), {.place = {.line = group.line}});
    return members;
}

GroupLoad loadOfPasted(const GroupId& id, const PastedGroup& group, const Paste& paste) {
    // A busy partition can be this far ahead of the others just because its commit is due.
    constexpr std::int64_t kLeastHotLag = 1000;
    bool areOwnersKnown = !group.areOwnersUnknown;
    std::set<PartitionName> owned;
    for (const PastedMember& member : group.members) {
        areOwnersKnown = areOwnersKnown && member.partitions;
        if (member.partitions) {
            owned.insert(member.partitions->begin(), member.partitions->end());
        }
    }
    GroupLoad load{.group = id,
                   .type = group.type.value_or(GroupType::Classic),
                   .members = loadsOfMembers(group),
                   .isWeighedByLag = true,
                   .leastWeight = kLeastHotLag};
    for (const auto& [partition, commit] : group.committed) {
        const std::int64_t lag =
            std::max<Offset>(paste.partitions.at(partition).logEnd.value_or(commit) - commit, 0);
        const auto line = group.linesOfOffsets.find(partition);
        load.partitions.push_back({partition,
                                   lag,
                                   !areOwnersKnown || owned.contains(partition),
                                   lag,
                                   {.line = line != group.linesOfOffsets.end() ? line->second : 0}});
    }
    return load;
}

/// Chance seldom gives three partitions the same lag, and a transaction's marker gives each a lag of 1.
Finding findLagOfOne(const GroupLoad& load) {
    Finding finding{.cause = Cause::MarkerLag, .group = load.group, .groupType = load.type};
    for (const GroupLoad::Partition& partition : load.partitions) {
        if (partition.lag != 1 || !partition.isOwned || load.partitions.size() < 3) {
            return {};
        }
        finding.addOccurrence(partition.place, Circumstance::SeenByLagAlone);
        finding.partitions.insert(partition.name);
    }
    return finding;
}

Finding findBrokenOffsetsPartition(const GroupId& id, const Paste& paste) {
    const std::string topic(kOffsetsTopicName);
    const auto end = paste.partitions.upper_bound({topic, limits::kPartitions});
    if (end == paste.partitions.begin() || std::prev(end)->first.topic != topic) {
        return {};
    }
    // Without the topic's summary, only some partitions may be listed, and the default number is the best
    // guess.
    const std::int32_t listed = std::prev(end)->first.partition + 1;
    const std::int32_t count = paste.topicConfigs.contains(topic) ? listed : std::max(listed, 50);
    const auto home = paste.partitions.find({topic, partitionForKey(id.value, count)});
    if (home == paste.partitions.end() || !home->second.replicas) {
        return {};
    }

    const PastedReplicas& state = *home->second.replicas;
    const Config config = paste.topicConfigs.contains(topic) ? paste.topicConfigs.at(topic) : Config();
    const qsizetype minimum =
        config.contains("min.insync.replicas") ? toText(config.at("min.insync.replicas")).toInt() : 1;
    Finding finding{.cause = Cause::CoordinatorUnavailable, .group = id, .partitions = {home->first}};
    if (!state.leader || std::ssize(state.isr) < std::min<qsizetype>(minimum, std::ssize(state.replicas))) {
        finding.addOccurrence({.line = state.line},
                              state.leader ? Circumstance::BelowMinIsr : Circumstance::Offline);
    }
    return finding;
}

/// As in Kafka, a replica that a reassignment is still filling does not count.
bool missesAReplica(const PastedReplicas& state) {
    return std::ranges::any_of(state.replicas, [&state](BrokerId broker) {
        return !contains(state.isr, broker) && !contains(state.adding, broker);
    });
}

} // namespace

Findings PasteFindings::of(const Paste& paste) {
    Finding offline{.cause = Cause::OfflinePartition};
    Finding underReplicated{.cause = Cause::UnderReplicated};
    for (const auto& [name, partition] : paste.partitions) {
        if (const std::optional<PastedReplicas>& state = partition.replicas;
            state && (!state->leader || missesAReplica(*state))) {
            Finding& finding = state->leader ? underReplicated : offline;
            finding.addOccurrence({.line = state->line});
            finding.partitions.insert(name);
        }
    }
    Findings findings{offline, underReplicated};
    for (const auto& [id, group] : paste.groups) {
        const GroupLoad load = loadOfPasted(id, group, paste);
        std::ranges::copy(findingsOfLoad(load), std::back_inserter(findings));
        findings.insert(findings.end(), {findLagOfOne(load), findBrokenOffsetsPartition(id, paste)});
    }
    return ranked(std::move(findings));
}

QStringList PasteFindings::remarksOn(const Paste& paste) {
    QStringList remarks;
    for (const auto& [id, group] : paste.groups) {
        if (group.isRebalancing()) {
            remarks << filled(tr("Group %1 is rebalancing."), id);
        }
    }
    std::vector<PartitionName> displaced;
    std::vector<PartitionName> moving;
    for (const auto& [name, partition] : paste.partitions) {
        const std::optional<PastedReplicas>& state = partition.replicas;
        if (state && !state->adding.empty()) {
            moving.push_back(name);
        } else if (state && state->leader && !missesAReplica(*state) &&
                   state->leader != state->replicas.front() && !state->isIsrAssumed) {
            displaced.push_back(name);
        }
    }
    if (!moving.empty()) {
        remarks << filled(tr("Being reassigned: %1."), Words::partitionList(moving));
    }
    if (!displaced.empty()) {
        remarks << filled(tr("In sync, but not led by the preferred leader: %1."),
                          Words::partitionList(displaced));
    }
    return remarks;
}

} // namespace lab
