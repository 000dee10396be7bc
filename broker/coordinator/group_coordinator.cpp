#include "broker/coordinator/group_coordinator.h"

namespace lab {

GroupCoordinator::GroupCoordinator(Context& context, const Config& config)
    : config_(ConfigReader(Scope::Broker, config)) {
    context.setTimer(context.now() + config_.retentionCheckInterval, timer::ExpireOffsets{});
}

template <typename Request, typename Handler>
void GroupCoordinator::serve(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                             const GroupId& id, Handler handler) {
    if (CoordinatedGroup* group = open(replicas, id)) {
        GroupContext groupContext(context, config_, replicas, group->home);
        handler(groupContext, *group);
    } else {
        context.reply(replyTo, typename Request::Response{.error = ErrorCode::NotCoordinator});
    }
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const JoinGroupRequest& request) {
    const auto join = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        group.membership.join(inGroup, replyTo, request);
    };
    serve<JoinGroupRequest>(context, replicas, replyTo, request.identity.group, join);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const SyncGroupRequest& request) {
    const auto sync = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        group.membership.sync(inGroup, replyTo, request);
    };
    serve<SyncGroupRequest>(context, replicas, replyTo, request.identity.group, sync);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const HeartbeatRequest& request) {
    const auto heartbeat = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        inGroup.reply(replyTo, HeartbeatResponse{group.membership.heartbeat(inGroup, request.identity)});
    };
    serve<HeartbeatRequest>(context, replicas, replyTo, request.identity.group, heartbeat);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const LeaveGroupRequest& request) {
    const auto leave = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        inGroup.reply(replyTo, LeaveGroupResponse{group.membership.leave(inGroup, request)});
    };
    serve<LeaveGroupRequest>(context, replicas, replyTo, request.identity.group, leave);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const OffsetCommitRequest& request) {
    const auto commit = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        const ErrorCode error = group.membership.admitCommit(inGroup, request.identity);
        if (error == ErrorCode::None) {
            group.offsets.commit(inGroup, replyTo.node, request.offsets);
        }
        inGroup.reply(replyTo, OffsetCommitResponse{error});
    };
    serve<OffsetCommitRequest>(context, replicas, replyTo, request.identity.group, commit);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const OffsetFetchRequest& request) {
    const auto fetch = [&](GroupContext& inGroup, const CoordinatedGroup& group) {
        inGroup.reply(replyTo, group.offsets.fetch(request.partitions));
    };
    serve<OffsetFetchRequest>(context, replicas, replyTo, request.group, fetch);
}

void GroupCoordinator::onGroupDeadline(Context& context, ReplicaManager& replicas, const GroupId& id) {
    if (const auto found = groups_.find(id); found != groups_.end()) {
        GroupContext inGroup(context, config_, replicas, found->second.home);
        found->second.membership.onDeadline(inGroup);
    }
}

void GroupCoordinator::expireOffsets(Context& context, ReplicaManager& replicas) {
    for (auto& [id, group] : groups_) {
        GroupContext inGroup(context, config_, replicas, group.home);
        group.offsets.expire(inGroup, group.membership);
        if (group.membership.state() == GroupState::Empty && group.offsets.commits().empty()) {
            group.membership.dissolve(inGroup);
        }
    }
    std::erase_if(groups_,
                  [](const auto& entry) { return entry.second.membership.state() == GroupState::Dead; });
    context.setTimer(context.now() + config_.retentionCheckInterval, timer::ExpireOffsets{});
}

void GroupCoordinator::resetOffsets(Context& context, ReplicaManager& replicas, const GroupId& id,
                                    const std::vector<PartitionOffset>& offsets) {
    CoordinatedGroup* group = open(replicas, id);
    if (group != nullptr && !offsets.empty()) {
        GroupContext inGroup(context, config_, replicas, group->home);
        group->offsets.commit(inGroup, std::nullopt, offsets);
    }
}

const CoordinatedGroup* GroupCoordinator::find(const GroupId& id) const {
    const auto found = groups_.find(id);
    return found == groups_.end() ? nullptr : &found->second;
}

CoordinatedGroup* GroupCoordinator::open(const ReplicaManager& replicas, const GroupId& id) {
    if (const auto found = groups_.find(id); found != groups_.end()) {
        return &found->second;
    }
    const TopicPartition home = replicas.image()->offsetsPartitionOf(id);
    if (replicas.leaderReplica(home) == nullptr) {
        return nullptr;
    }
    return &groups_.emplace(id, CoordinatedGroup{home, ClassicGroup(id), GroupOffsets(id)}).first->second;
}

} // namespace lab
