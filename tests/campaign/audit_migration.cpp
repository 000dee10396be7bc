#include "tests/campaign/audit.h"

#include <algorithm>

namespace lab::test {

namespace {

/// When the group last converted, or kNever if a member has joined or its generation has changed since.
Instant convertedWithoutRebalanceAt(const World& world, const CoordinatedGroup& group) {
    Instant convertedAt = kNever;
    Generation firstGeneration = kNoGeneration;
    for (const Event& event : world.events()) {
        const auto* converted = event.as<event::GroupConverted>();
        const auto* joined = event.as<event::MemberJoined>();
        const auto* state = event.as<event::GroupStateChanged>();
        if (converted != nullptr && converted->group == group.id) {
            convertedAt = event.at;
            firstGeneration = kNoGeneration;
        } else if (joined != nullptr && joined->group == group.id) {
            convertedAt = kNever;
        } else if (state != nullptr && state->group == group.id && firstGeneration == kNoGeneration) {
            firstGeneration = state->generation;
        }
    }
    return firstGeneration == group.membership().generation() ? convertedAt : kNever;
}

} // namespace

/// Kafka leaves a partition unassigned in two ways. A static member that converts its group by returning
/// starts no rebalance, and if the group is classic then, no member knows that it must watch for added
/// partitions. And a KIP-848 group looks for added partitions only at a KIP-848 heartbeat or a JoinGroup.
bool Audit::isLeftOutByMigration(const CoordinatedGroup& group, TopicPartition partition) const {
    const std::vector<MemberStatus> members = group.membership().members();
    const bool hasStaticMember = std::ranges::any_of(
        members, [](const MemberStatus& member) { return member.instanceId.has_value(); });
    const bool areAllClassic = std::ranges::all_of(
        members, [](const MemberStatus& member) { return member.protocol == GroupType::Classic; });
    return (hasStaticMember && convertedWithoutRebalanceAt(world_, group) != kNever) ||
           (group.membership().type() == GroupType::Consumer && areAllClassic && wasAdded(partition));
}

/// A group that turns classic is stored as stable, with its members' targets for their assignments. Only the
/// coordinator's memory knows of the rebalance that is to hand them out, so a new coordinator never starts
/// it.
/// Nor does one follow if the group turns classic because a diverged replica lacks its KIP-848 members.
bool Audit::hasLostItsRebalance(const CoordinatedGroup& group) const {
    const TopicPartition home = world_.metadata().offsetsPartitionOf(group.id);
    const Instant convertedAt = convertedWithoutRebalanceAt(world_, group);
    const bool mayHaveDiverged = world_.cluster().truncation == TruncationRule::ToHighWatermark &&
                                 witness_.elections().powerCutsOf(home) > 0;
    return group.membership().type() == GroupType::Classic && convertedAt != kNever &&
           (mayHaveDiverged || witness_.elections().hasElectedSince(home, convertedAt));
}

} // namespace lab::test
