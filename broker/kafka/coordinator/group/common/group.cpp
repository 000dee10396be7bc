#include "broker/kafka/coordinator/group/common/group.h"

namespace lab {

std::set<TopicId> Group::subscribedTopics() const {
    std::set<TopicId> topics;
    for (const auto& [id, member] : members_) {
        const std::vector<TopicId>& own = member.protocols.front().subscription.topics;
        topics.insert(own.begin(), own.end());
    }
    return topics;
}

ErrorCode Group::checkMember(const MemberIdentity& identity) {
    const GroupMember* holder = members_.findStatic(identity.instanceId);
    if (holder != nullptr && holder->id != identity.member) {
        return ErrorCode::FencedInstanceId;
    }
    return members_.find(identity.member) != nullptr ? ErrorCode::None : ErrorCode::UnknownMemberId;
}

void Group::enter(GroupContext& context, GroupState state) {
    state_ = state;
    stateSince_ = context.now();
    context.announce(event::GroupStateChanged{id_, state_, generation_, protocol_, members_.size()});
}

void Group::renewSession(GroupContext& context, GroupMember& member) {
    member.sessionEnds = context.now() + member.sessionTimeout;
    watch(context, member.sessionEnds);
}

void Group::watch(GroupContext& context, Instant deadline) {
    if (alarm_.needsTimerFor(deadline)) {
        context.setTimer(deadline, timer::GroupDeadline{id_});
    }
}

} // namespace lab
