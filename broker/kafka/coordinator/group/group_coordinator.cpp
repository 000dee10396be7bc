#include "broker/kafka/coordinator/group/group_coordinator.h"

#include "broker/kafka/coordinator/group/stored_groups.h"

namespace lab {

void GroupCoordinator::start(Context& context) {
    retired_.merge(groups_);
    groups_.clear();
    loaded_.clear();
    writes_.clear();
    context.setTimerIn(context.cluster().coordinator.retentionCheckInterval, timer::ExpireOffsets{});
}

void GroupCoordinator::onPartitionsChanged(Context& context, ReplicaManager& replicas,
                                           const Partitions& changed) {
    finishWrites(context, replicas);
    for (const TopicPartition partition : changed) {
        const bool coordinates =
            partition.topic == kOffsetsTopic && replicas.replicas().findLeader(partition) != nullptr;
        if (coordinates && loaded_.insert(partition).second) {
            load(context, replicas, partition);
        } else if (!coordinates && loaded_.erase(partition) > 0) {
            unload(context, replicas, partition);
        }
    }
}

void GroupCoordinator::finishWrites(Context& context, ReplicaManager& replicas) {
    for (const PendingWrite& write : replicas.takeFinishedWrites()) {
        if (const auto found = groups_.find(writes_.extract(write.id).mapped()); found != groups_.end()) {
            CoordinatedGroup& group = found->second;
            GroupContext inGroup = contextOf(context, replicas, group);
            const ErrorCode error = write.result.partitions.front().error;
            group.offsets.onWriteFinished(inGroup, write.id, error);
            std::visit([&](auto& protocol) { protocol.onWriteFinished(inGroup, write.id, error); },
                       group.protocol);
        }
    }
}

template <typename Request, typename Handler>
void GroupCoordinator::serve(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                             const GroupId& id, Handler handler) {
    const std::size_t known = groups_.size();
    CoordinatedGroup* group = open(replicas, id);
    if (group == nullptr) {
        context.reply(replyTo, typename Request::Response{.error = ErrorCode::NotCoordinator});
        return;
    }
    GroupContext inGroup = contextOf(context, replicas, *group);
    handler(inGroup, *group);
    // Only a join or a commit brings a group into being.
    const bool mayFound = std::is_same_v<Request, JoinGroupRequest> ||
                          !group->membership().members().empty() || !group->offsets.isUnused();
    if (groups_.size() > known && !mayFound) {
        groups_.erase(id);
    }
}

template <typename Request, typename Handler>
void GroupCoordinator::serveClassicMember(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                                          const Request& request, Handler handler) {
    const auto ifClassic = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        if (auto* classic = std::get_if<ClassicGroup>(&group.protocol)) {
            handler(inGroup, *classic);
        } else {
            inGroup.reply(replyTo, typename Request::Response{.error = ErrorCode::UnknownMemberId});
        }
    };
    serve<Request>(context, replicas, replyTo, request.identity.group, ifClassic);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const JoinGroupRequest& request) {
    const auto join = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        if (auto* classic = group.openAs<ClassicGroup>(inGroup)) {
            classic->join(inGroup, replyTo, request);
        } else {
            inGroup.reply(replyTo, JoinGroupResponse{.error = ErrorCode::InconsistentGroupProtocol});
        }
    };
    const bool isKnown = groups_.contains(request.identity.group);
    serve<JoinGroupRequest>(context, replicas, replyTo, request.identity.group, join);
    if (!isKnown && !request.identity.member.value.empty()) {
        // It has been refused, as no member id can be known in a group that is not.
        groups_.erase(request.identity.group);
    }
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const SyncGroupRequest& request) {
    const auto sync = [&](GroupContext& inGroup, ClassicGroup& group) {
        group.sync(inGroup, replyTo, request);
    };
    serveClassicMember(context, replicas, replyTo, request, sync);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const HeartbeatRequest& request) {
    const auto heartbeat = [&](GroupContext& inGroup, ClassicGroup& group) {
        inGroup.reply(replyTo, HeartbeatResponse{group.heartbeat(inGroup, request.identity)});
    };
    serveClassicMember(context, replicas, replyTo, request, heartbeat);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const LeaveGroupRequest& request) {
    const auto leave = [&](GroupContext& inGroup, ClassicGroup& group) {
        inGroup.reply(replyTo, LeaveGroupResponse{group.leave(inGroup, request)});
    };
    serveClassicMember(context, replicas, replyTo, request, leave);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const ConsumerGroupHeartbeatRequest& request) {
    const auto heartbeat = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        // Only a join creates the group, or converts an empty classic one.
        ConsumerGroup* consumerGroup = request.identity.generation == kJoinEpoch
                                           ? group.openAs<ConsumerGroup>(inGroup)
                                           : std::get_if<ConsumerGroup>(&group.protocol);
        if (consumerGroup != nullptr) {
            consumerGroup->heartbeat(inGroup, replyTo, request);
        } else {
            inGroup.reply(replyTo, ConsumerGroupHeartbeatResponse{.error = ErrorCode::GroupIdNotFound});
        }
    };
    serve<ConsumerGroupHeartbeatRequest>(context, replicas, replyTo, request.identity.group, heartbeat);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const OffsetCommitRequest& request) {
    const auto commit = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        const auto admit = [&](auto& protocol) {
            return protocol.admitCommit(inGroup, request.identity);
        };
        // A group without members takes any commit that claims no generation: that of a tool, of a consumer
        // that picks its own partitions, or of a KIP-848 member that has left.
        const bool isFromOutsider =
            request.identity.generation < kJoinEpoch && group.membership().members().empty();
        const ErrorCode error = isFromOutsider ? ErrorCode::None : std::visit(admit, group.protocol);
        if (error == ErrorCode::None && !request.offsets.empty()) {
            group.offsets.commit(inGroup, replyTo, request.offsets, request.metadata);
        } else {
            inGroup.reply(replyTo, OffsetCommitResponse{error});
        }
    };
    serve<OffsetCommitRequest>(context, replicas, replyTo, request.identity.group, commit);
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const OffsetFetchRequest& request) {
    const auto fetch = [&](GroupContext& inGroup, const CoordinatedGroup& group) {
        inGroup.reply(replyTo, group.offsets.fetch(request));
    };
    serve<OffsetFetchRequest>(context, replicas, replyTo, request.group, fetch);
}

void GroupCoordinator::onGroupDeadline(Context& context, ReplicaManager& replicas, const GroupId& id) {
    if (const auto found = groups_.find(id); found != groups_.end()) {
        GroupContext inGroup = contextOf(context, replicas, found->second);
        std::visit([&](auto& protocol) { protocol.onDeadline(inGroup); }, found->second.protocol);
    }
}

void GroupCoordinator::expireOffsets(Context& context, ReplicaManager& replicas) {
    for (auto& [id, group] : groups_) {
        GroupContext inGroup = contextOf(context, replicas, group);
        // Only a classic group stores when it became empty.
        const std::optional<Instant> emptySince =
            group.classic() != nullptr ? group.membership().stateSince() : std::nullopt;
        group.offsets.expire(inGroup, group.membership(), emptySince);
        if (group.membership().state() == GroupState::Empty && group.offsets.isUnused()) {
            std::visit([&](auto& protocol) { protocol.dissolve(inGroup); }, group.protocol);
        }
    }
    std::erase_if(groups_,
                  [](const auto& entry) { return entry.second.membership().state() == GroupState::Dead; });
    context.setTimerIn(context.cluster().coordinator.retentionCheckInterval, timer::ExpireOffsets{});
}

void GroupCoordinator::resetOffsets(Context& context, ReplicaManager& replicas, const GroupId& id,
                                    const std::vector<PartitionOffset>& offsets) {
    CoordinatedGroup* group = open(replicas, id);
    if (group != nullptr && !offsets.empty()) {
        GroupContext inGroup = contextOf(context, replicas, *group);
        group->offsets.commit(inGroup, std::nullopt, offsets);
    }
}

const CoordinatedGroup* GroupCoordinator::find(const GroupId& id) const {
    for (const auto* groups : {&groups_, &retired_}) {
        if (const auto found = groups->find(id); found != groups->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

CoordinatedGroup* GroupCoordinator::open(const ReplicaManager& replicas, const GroupId& id) {
    if (const auto found = groups_.find(id); found != groups_.end()) {
        return &found->second;
    }
    const TopicPartition offsetsPartition = replicas.image()->offsetsPartitionOf(id);
    if (!loaded_.contains(offsetsPartition)) {
        return nullptr;
    }
    return &groups_.emplace(id, CoordinatedGroup{id, offsetsPartition}).first->second;
}

void GroupCoordinator::load(Context& context, ReplicaManager& replicas, TopicPartition offsetsPartition) {
    std::erase_if(retired_, [offsetsPartition](const auto& entry) {
        return entry.second.offsetsPartition == offsetsPartition;
    });
    for (auto& [id, stored] :
         readGroups(replicas.replicas().find(offsetsPartition)->log(), context.names())) {
        CoordinatedGroup group{id, offsetsPartition, ClassicGroup(id),
                               GroupOffsets(id, std::move(stored.commits))};
        GroupContext inGroup = contextOf(context, replicas, group);
        if (stored.consumerGroup) {
            group.protocol.emplace<ConsumerGroup>(id).restore(inGroup, *stored.consumerGroup);
        } else if (stored.metadata) {
            group.protocol.emplace<ClassicGroup>(id).restore(inGroup, *stored.metadata);
        }
        inGroup.announce(event::CoordinatorLoaded{id, brokerAt(context.self()), group.membership().state(),
                                                  group.membership().generation(),
                                                  stored.consumerGroup.has_value()});
        groups_.emplace(id, std::move(group));
    }
}

void GroupCoordinator::unload(Context& context, ReplicaManager& replicas, TopicPartition offsetsPartition) {
    for (auto& [id, group] : groups_) {
        if (group.offsetsPartition == offsetsPartition) {
            GroupContext inGroup = contextOf(context, replicas, group);
            std::visit([&](auto& protocol) { protocol.resign(inGroup); }, group.protocol);
            retired_.emplace(id, group);
        }
    }
    std::erase_if(groups_, [offsetsPartition](const auto& entry) {
        return entry.second.offsetsPartition == offsetsPartition;
    });
}

GroupContext GroupCoordinator::contextOf(const Context& context, ReplicaManager& replicas,
                                         const CoordinatedGroup& group) {
    return {context, replicas, writes_, group.id, group.offsetsPartition};
}

} // namespace lab
