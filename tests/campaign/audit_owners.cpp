#include "broker/core/contains.h"
#include "tests/campaign/audit.h"
#include "tests/campaign/consumer_queries.h"
#include "tests/campaign/log_queries.h"

#include <algorithm>

namespace lab::test {

void Audit::checkOwners() const {
    for (const GroupSpec& spec : scenario_.setup.groups) {
        if (const CoordinatedGroup* group = spec.isShare ? nullptr : world_.group(spec.id)) {
            checkOwners(*group);
            checkReaders(spec, *group);
        }
    }
}

/// Unlike checkOwners(), this goes by what the consumers themselves believe. One that the coordinator has
/// removed cannot know it yet, and is left out. So is a static one that has left for being too slow, as it
/// learns that only at its next poll.
void Audit::checkReaders(const GroupSpec& spec, const CoordinatedGroup& group) const {
    if (!world_.cluster().kafka->migratesGroups ||
        !keepsCommittedRecords(world_.metadata().offsetsPartitionOf(spec.id))) {
        return;
    }
    std::vector<MemberId> present;
    for (const MemberStatus& member : group.membership().members()) {
        if (!member.reconciliation || member.reconciliation->epoch != kStaticLeaveEpoch) {
            present.push_back(member.id);
        }
    }
    std::map<TopicPartition, NodeId> readers;
    for (const ConsumerSpec& consumer : spec.consumers) {
        const NodeId node = world_.names().nodes.at(consumer.name);
        const ConsumerApp* program = world_.client(node).consumer();
        if (program == nullptr || !contains(present, program->consumer().identity().member)) {
            continue;
        }
        for (const TopicPartition partition : program->consumer().core().subscriptions.assigned()) {
            const auto [first, isOnly] = readers.emplace(partition, node);
            const bool holds = isOnly || mayReadUnassigned(group, node, partition) ||
                               mayReadUnassigned(group, first->second, partition);
            judge_.require(Invariant::OneReader, holds, "{} and {} both read {}",
                           world_.names().nodes[first->second], consumer.name,
                           holds ? std::string() : nameOf(partition));
        }
    }
}

bool Audit::mayReadUnassigned(const CoordinatedGroup& group, NodeId member, TopicPartition partition) const {
    return mayStillBeRevoking(group, member, partition) || hasMissedAGeneration(group, member) ||
           isForgottenInAConversion(group, member) || isBackAfterRemoval(group, member) ||
           hasTakenAWithdrawnPartition(member, partition);
}

/// Kafka's KIP-848 consumer finishes the reconciliation that it has begun before it looks at a newer
/// assignment. If a heartbeat fails meanwhile, the next one lists what the member has by then, and the
/// coordinator takes that for the revocation of what it has yet to take up.
bool Audit::hasTakenAWithdrawnPartition(NodeId member, TopicPartition partition) const {
    return contains(witness_.members().lastAssigned(member).withdrawn, partition);
}

/// A conversion takes a classic member's last assignment for what it holds (Kafka's
/// ConsumerGroup.fromClassicGroup). A cooperative member that has yet to hear of that assignment, or to act
/// on it, holds more until it does.
bool Audit::mayStillBeRevoking(const CoordinatedGroup& group, NodeId member, TopicPartition partition) const {
    const ConsumerCore& core = coreOf(world_, member);
    if (core.config.protocol != RebalanceProtocol::Cooperative) {
        return false;
    }
    const MemberWitness::Round* last = witness_.members().lastPlanned(group.id);
    return last != nullptr && witness_.members().lastAssigned(member).generation < last->generation &&
           !last->assigned.contains(partition);
}

/// A classic group keeps a static member that is too busy to join in time, and assigns the partitions without
/// it (Kafka's completeClassicGroupJoin). The member holds on to its own until its next assignment.
bool Audit::hasMissedAGeneration(const CoordinatedGroup& group, NodeId member) const {
    const ConsumerConfig& config = coreOf(world_, member).config;
    const MemberWitness::Round* last = witness_.members().lastPlanned(group.id);
    return config.groupType == GroupType::Classic && config.instanceId && last != nullptr &&
           (world_.client(member).consumer()->consumer().identity().generation < last->generation ||
            witness_.members().lastAssigned(member).hasSkippedAGeneration);
}

/// Whether the group has converted to KIP-848 without knowing what a classic member holds. A rebalance that
/// fails empties the classic assignments (Kafka's resetAndPropagateAssignmentWithError), and a group that
/// turns classic replaces them with the targets (ClassicGroup.fromConsumerGroup).
bool Audit::isForgottenInAConversion(const CoordinatedGroup& group, NodeId member) const {
    if (coreOf(world_, member).config.groupType != GroupType::Classic) {
        return false;
    }
    const MemberWitness::Assigned assigned = witness_.members().lastAssigned(member);
    bool isForgotten = assigned.hasFailedToSync;
    for (const Event& event : world_.events()) {
        const auto* converted = event.as<event::GroupConverted>();
        if (converted == nullptr || converted->group != group.id || event.at < assigned.at) {
            continue;
        }
        if (converted->type == GroupType::Classic) {
            isForgotten = true;
        } else if (isForgotten) {
            return true;
        }
    }
    return false;
}

/// A KIP-848 group takes a JoinGroup with a member id that it has removed for that of a new member (Kafka's
/// classicGroupJoinToConsumerGroup). So the classic member never learns that it has lost its partitions.
bool Audit::isBackAfterRemoval(const CoordinatedGroup& group, NodeId member) const {
    return group.membership().type() == GroupType::Consumer &&
           coreOf(world_, member).config.groupType == GroupType::Classic &&
           witness_.members().lastAssigned(member).wasRemoved;
}

/// Under the truncation rule from before Kafka 0.11, a replica that returns after an unclean election keeps
/// its own records and appends the new leader's. A KIP-848 group has a record for each member's assignment,
/// so that replica may load members from both histories.
bool Audit::mayHaveLoadedTwoHistories(const CoordinatedGroup& group) const {
    const TopicPartition partition = world_.metadata().offsetsPartitionOf(group.id);
    if (group.membership().type() != GroupType::Consumer ||
        world_.cluster().truncation == TruncationRule::ByLeaderEpoch ||
        witness_.elections().wereAllClean(partition)) {
        return false;
    }
    const Replica* loaded = world_.latestReplica(partition);
    const auto hasCopiedDespiteDivergingFrom = [&](BrokerId broker) {
        const Replica* other = world_.broker(broker).replicas().find(partition);
        if (loaded == nullptr || other == nullptr) {
            return false;
        }
        const std::optional<LeaderEpoch> shared = epochSharedAfterDiverging(loaded->log(), other->log());
        return shared && witness_.elections().leaderIn(partition, *shared) == broker;
    };
    return std::ranges::any_of(world_.metadata().find(partition)->replicas, hasCopiedDespiteDivergingFrom);
}

void Audit::checkOwners(const CoordinatedGroup& group) const {
    if (mayHaveLoadedTwoHistories(group)) {
        return;
    }
    Partitions owned;
    for (const MemberStatus& member : group.membership().members()) {
        owned.insert(owned.end(), member.assignment.begin(), member.assignment.end());
        std::ranges::copy(member.revoking(), std::back_inserter(owned));
    }
    std::ranges::sort(owned);
    const auto twice = std::ranges::adjacent_find(owned);
    judge_.require(Invariant::OneOwner, twice == owned.end(), "{} has two owners in group {}",
                   twice == owned.end() ? std::string() : nameOf(*twice), group.id.value);
}

} // namespace lab::test
