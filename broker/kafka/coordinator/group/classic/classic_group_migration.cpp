#include "broker/core/sorted_partitions.h"
#include "broker/kafka/coordinator/group/classic/classic_group.h"

namespace lab {

bool ClassicGroup::canBeUpgraded() const {
    return protocolType_ == kConsumerProtocolType;
}

GroupMigration ClassicGroup::handOver(GroupContext& context) {
    GroupMigration migration{
        .generation = generation_,
        .tombstones = {{.key = encode(OffsetsKey{.group = id_})}},
        .answers = std::move(answers_),
    };
    for (auto& [id, member] : members_) {
        refuseHeldRequests(context, member, ErrorCode::RebalanceInProgress);
        member.assignment = inOrder(std::move(member.assignment));
        migration.members.push_back({static_cast<const GroupMember&>(member), member.protocols});
    }
    return migration;
}

void ClassicGroup::takeOver(GroupContext& context, GroupMigration migration) {
    generation_ = migration.generation;
    answers_ = std::move(migration.answers);
    protocolType_ = kConsumerProtocolType;
    for (GroupMigration::Member& member : migration.members) {
        ClassicMember adopted{std::move(member.known)};
        adopted.protocols = std::move(member.protocols);
        adopted.isNew = false;
        renewSession(context, members_.add(std::move(adopted)));
    }
    leader_ = members_.begin()->first;
    protocol_ = members_.vote(*members_.find(leader_));
    state_ = GroupState::Stable;
    stateSince_ = context.now();
    storeMetadata(context, std::move(migration.tombstones));
    if (migration.rebalance) {
        prepareRebalance(context, *migration.rebalance);
    } else {
        enter(context, GroupState::Stable);
    }
}

} // namespace lab
