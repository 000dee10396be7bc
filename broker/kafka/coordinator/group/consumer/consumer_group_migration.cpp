#include "broker/kafka/coordinator/group/consumer/consumer_group.h"

namespace lab {

bool ConsumerGroup::isDueForDowngrade(const GroupContext& context) const {
    const auto isClassic = [](const auto& entry) {
        return entry.second.isClassic();
    };
    return context.config().allowsDowngrade && !members_.empty() &&
           members_.size() <= context.config().maxGroupSize && std::ranges::all_of(members_, isClassic);
}

GroupMigration ConsumerGroup::handOver() {
    GroupMigration migration{.generation = generation_, .answers = std::move(answers_)};
    // The group is stable if a static member has only come back with the classic protocol.
    if (presentState() != GroupState::Stable) {
        migration.rebalance = cause_;
    }
    for (auto& [id, member] : members_) {
        records_.addTombstones(id);
        member.assignment = member.target;
        migration.members.push_back({static_cast<const GroupMember&>(member), member.classicProtocols});
    }
    records_.addGroupTombstones();
    migration.tombstones = records_.take();
    return migration;
}

void ConsumerGroup::takeOver(GroupContext& context, GroupMigration migration) {
    generation_ = targetEpoch_ = migration.generation;
    answers_ = std::move(migration.answers);
    records_ = ConsumerGroupRecords(id_, std::move(migration.tombstones));
    records_.addGroupEpoch(generation_);
    records_.addTargetEpoch(targetEpoch_);
    for (GroupMigration::Member& classic : migration.members) {
        ConsumerGroupMember& member = members_.add({std::move(classic.known)});
        member.isNew = false;
        member.topics = classic.protocols.front().subscription.topics;
        member.classicProtocols = std::move(classic.protocols);
        member.target = member.assignment;
        setAssignment(member, member.target, {generation_, generation_});
        renewSession(context, member);
        records_.addMember(member, context.names());
    }
    updatePartitionCounts(context);
    protocol_ = preferredAssignor()->remoteName;
}

} // namespace lab
