#include "models/findings/assignment_findings.h"

#include <algorithm>
#include <limits>
#include <map>
#include <string_view>
#include <utility>

namespace lab {

namespace {

Finding findingAbout(const GroupLoad& load, Cause cause) {
    return {.cause = cause, .group = load.group, .groupType = load.type};
}

Finding findIdleMembers(const GroupLoad& load) {
    Finding finding = findingAbout(load, Cause::IdleMembers);
    for (const GroupLoad::Member& member : load.members) {
        if (member.partitions == 0) {
            finding.addOccurrence(member.place);
            finding.members.insert(member.clientId);
            ++finding.amount;
        }
    }
    finding.members.erase("");
    return finding;
}

Finding findSkew(const GroupLoad& load) {
    Finding finding = findingAbout(load, Cause::Skew);
    // The members of a share group take records as they can, whatever partitions they have.
    if (load.members.empty() || load.type == GroupType::Share) {
        return finding;
    }
    const auto [lightest, heaviest] =
        std::ranges::minmax_element(load.members, {}, &GroupLoad::Member::partitions);
    finding.amount = heaviest->partitions - lightest->partitions;
    if (finding.amount >= 2) {
        finding.addOccurrence(heaviest->place);
        finding.addEvidence(lightest->place);
        finding.members = {heaviest->clientId};
    }
    return finding;
}

/// Pasted offsets may be so high that their sum would overflow.
std::int64_t cappedSum(std::int64_t first, std::int64_t second) {
    return std::min(first, std::numeric_limits<std::int64_t>::max() - second) + second;
}

void addPartitionTo(Finding& finding, const GroupLoad::Partition& partition, Circumstance how) {
    finding.addOccurrence(partition.place, how);
    finding.partitions.insert(partition.name);
    finding.cost.lag = cappedSum(finding.cost.lag, partition.lag);
}

Finding findUnownedLag(const GroupLoad& load) {
    Finding finding = findingAbout(load, Cause::UnownedLag);
    for (const GroupLoad::Partition& partition : load.partitions) {
        if (!partition.isOwned && partition.lag > 0) {
            addPartitionTo(finding, partition, Circumstance::Unknown);
        }
    }
    return finding;
}

/// A partition is hot if it has twice its even share, or nearly all. The hot ones must be few, and have most
/// of the weight.
Finding findHotPartitions(const GroupLoad& load, const std::vector<const GroupLoad::Partition*>& topic) {
    constexpr double kNearlyAll = 0.85;
    const auto count = static_cast<double>(topic.size());
    double total = 0;
    for (const GroupLoad::Partition* partition : topic) {
        total += static_cast<double>(partition->weight);
    }

    Finding finding = findingAbout(load, Cause::HotPartition);
    if (topic.size() < 2 || total < static_cast<double>(load.leastWeight)) {
        return finding;
    }
    double hot = 0;
    for (const GroupLoad::Partition* partition : topic) {
        if (const auto weight = static_cast<double>(partition->weight);
            weight >= total * std::min(2 / count, kNearlyAll)) {
            addPartitionTo(finding, *partition,
                           load.isWeighedByLag ? Circumstance::SeenByLagAlone : Circumstance::Unknown);
            hot += weight;
        }
    }
    finding.amount = static_cast<std::int64_t>(100 * hot / total);
    const bool areFew = finding.partitions.size() <= std::max<std::size_t>(topic.size() / 3, 1);
    return areFew && hot > total / 2 ? finding : findingAbout(load, Cause::HotPartition);
}

} // namespace

Findings findingsOfLoad(const GroupLoad& load) {
    Findings findings{findIdleMembers(load), findSkew(load), findUnownedLag(load)};
    std::map<std::string_view, std::vector<const GroupLoad::Partition*>> topics;
    for (const GroupLoad::Partition& partition : load.partitions) {
        // Where nobody reads, the lag has a plainer cause.
        if (partition.isOwned || !load.isWeighedByLag) {
            topics[partition.name.topic].push_back(&partition);
        }
    }
    for (const auto& [name, partitions] : topics) {
        findings.push_back(findHotPartitions(load, partitions));
    }
    return ranked(std::move(findings));
}

} // namespace lab
