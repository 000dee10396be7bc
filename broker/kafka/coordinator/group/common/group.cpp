#include "broker/kafka/coordinator/group/common/group.h"

namespace lab {

void Group::deleteEmptyGroup(GroupContext& context) {
    eraseRecords(context);
    enter(context, GroupState::Dead);
}

DescribeGroupResponse::Member Group::describeMember(const Context& context, const GroupMember& member) {
    const bool isReal = context.names().isReal(member.node);
    return {member.id, member.instanceId, member.clientId,
            isReal ? "/127.0.0.1" : hostOf(member.node, context.names())};
}

void Group::answerWhenReplicated(GroupContext& context, const ReplyTo& replyTo, ResponseBody response) {
    if (answers_.needsNewWait()) {
        answers_.onWriteStarted(context.awaitStored());
    }
    answers_.answer(context, replyTo, std::move(response));
}

void Group::enter(GroupContext& context, GroupState state) {
    state_ = state;
    stateSince_ = context.now();
    context.announce(event::GroupStateChanged{id_, state_, generation_, protocol_, memberCount()});
}

void Group::renewSession(GroupContext& context, GroupMember& member) {
    member.sessionEnds = context.now() + member.sessionTimeout;
    scheduleDeadline(context, member.sessionEnds);
}

void Group::scheduleDeadline(GroupContext& context, Instant deadline) {
    if (alarm_.needsTimerFor(deadline)) {
        context.setTimer(deadline, timer::GroupDeadline{id_});
    }
}

} // namespace lab
