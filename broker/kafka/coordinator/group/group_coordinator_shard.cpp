#include "broker/kafka/coordinator/group/group_coordinator_shard.h"

#include "broker/core/variants.h"

#include <algorithm>

namespace lab {

void GroupCoordinatorShard::load(CoordinatorContext& context, const PartitionLog& log) {
    for (const auto& entry : readGroups(log, context.names())) {
        const GroupId& id = entry.first;
        const StoredGroup& stored = entry.second;
        CoordinatedGroup group{id};
        group.offsets.load(stored);
        // A group that has records of both types has been converted, and the type that comes later in
        // AnyGroup wins.
        std::vector<StoredRecord> ownRecords;
        forEachAlternative<AnyGroup>([&]<typename Type>(std::type_identity<Type>) {
            std::vector<StoredRecord> records = stored.membership;
            std::erase_if(records, [](const StoredRecord& record) { return !Type::stores(record.key.kind); });
            if (!records.empty()) {
                group.typed.emplace<Type>(id);
                ownRecords = std::move(records);
            }
        });
        Group& membership = group.membership();
        if (!ownRecords.empty()) {
            GroupContext inGroup(context, writes_, id);
            membership.load(inGroup, ownRecords);
        }
        context.announce(event::CoordinatorLoaded{id, brokerAt(context.self()), membership.state(),
                                                  membership.generation(), membership.type()});
        groups_.emplace(id, std::move(group));
    }
}

void GroupCoordinatorShard::onWriteFinished(CoordinatorContext& context, WriteId write, ErrorCode error) {
    // The write may have been started before this shard was loaded, or its group may have been deleted since.
    const auto writer = writes_.extract(write);
    const auto found = writer ? groups_.find(writer.mapped()) : groups_.end();
    if (found != groups_.end()) {
        CoordinatedGroup& group = found->second;
        GroupContext inGroup(context, writes_, group.id);
        group.offsets.onWriteFinished(inGroup, write, error);
        group.membership().onWriteFinished(inGroup, write, error);
    }
}

void GroupCoordinatorShard::unload(CoordinatorContext& context) {
    for (auto& [id, group] : groups_) {
        GroupContext inGroup(context, writes_, id);
        group.membership().unload(inGroup);
    }
}

void GroupCoordinatorShard::withGroup(CoordinatorContext& context, const GroupId& id, auto handler) {
    auto entry = groups_.find(id);
    const bool isNew = entry == groups_.end();
    if (isNew) {
        entry = groups_.emplace(id, CoordinatedGroup{id}).first;
    }
    CoordinatedGroup& group = entry->second;
    GroupContext inGroup(context, writes_, group.id);
    handler(inGroup, group);
    group.downgradeIfDue(inGroup);
    if (isNew && group.membership().memberCount() == 0 && group.offsets.isUnused()) {
        groups_.erase(entry);
    }
}

template <typename Request>
void GroupCoordinatorShard::withGroupOfClassicMember(CoordinatorContext& context, const ReplyTo& replyTo,
                                                     const Request& request, auto handler) {
    withGroup(context, request.identity.group, [&](GroupContext& inGroup, CoordinatedGroup& group) {
        if (auto* classic = std::get_if<ClassicGroup>(&group.typed)) {
            handler(inGroup, *classic);
        } else if (auto* consumerGroup = std::get_if<ConsumerGroup>(&group.typed)) {
            handler(inGroup, *consumerGroup);
        } else {
            inGroup.reply(replyTo, typename Request::Response{.error = ErrorCode::UnknownMemberId});
        }
    });
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const JoinGroupRequest& request) {
    const GroupId& id = request.identity.group;
    if (request.identity.member.value.empty()) {
        // A first JoinGroup creates the group even if it adds no member, as the group has to remember the id
        // that it hands out.
        groups_.emplace(id, CoordinatedGroup{id});
    }
    withGroup(context, id, [&](GroupContext& inGroup, CoordinatedGroup& group) {
        auto* classic = group.openAs<ClassicGroup>(inGroup);
        auto* consumerGroup = std::get_if<ConsumerGroup>(&group.typed);
        if (classic != nullptr) {
            classic->join(inGroup, replyTo, request);
        } else if (consumerGroup != nullptr && context.cluster().kafka->migratesGroups) {
            consumerGroup->join(inGroup, replyTo, request);
        } else {
            inGroup.reply(replyTo, JoinGroupResponse{.error = ErrorCode::InconsistentGroupProtocol});
        }
    });
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const SyncGroupRequest& request) {
    withGroupOfClassicMember(context, replyTo, request, [&](GroupContext& inGroup, auto& group) {
        group.sync(inGroup, replyTo, request);
    });
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const HeartbeatRequest& request) {
    withGroupOfClassicMember(context, replyTo, request, [&](GroupContext& inGroup, auto& group) {
        group.heartbeat(inGroup, replyTo, request);
    });
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const LeaveGroupRequest& request) {
    withGroupOfClassicMember(context, replyTo, request, [&](GroupContext& inGroup, auto& group) {
        group.leave(inGroup, replyTo, request);
    });
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const ConsumerGroupHeartbeatRequest& request) {
    const auto heartbeat = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        // Only a join creates the group, or converts a classic one.
        ErrorCode error = ErrorCode::GroupIdNotFound;
        if (request.identity.generation == kJoinEpoch && group.openAs<ConsumerGroup>(inGroup) == nullptr) {
            error = group.upgrade(inGroup, request);
        }
        if (auto* consumerGroup = std::get_if<ConsumerGroup>(&group.typed)) {
            consumerGroup->heartbeat(inGroup, replyTo, request);
        } else {
            inGroup.reply(replyTo, ConsumerGroupHeartbeatResponse{.error = error});
        }
    };
    withGroup(context, request.identity.group, heartbeat);
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const ShareGroupHeartbeatRequest& request) {
    const auto heartbeat = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        ShareGroup* shareGroup = request.identity.generation == kJoinEpoch
                                     ? group.openAs<ShareGroup>(inGroup)
                                     : std::get_if<ShareGroup>(&group.typed);
        if (shareGroup == nullptr) {
            inGroup.reply(replyTo, ShareGroupHeartbeatResponse{.error = ErrorCode::GroupIdNotFound});
            return;
        }
        shareGroup->heartbeat(inGroup, replyTo, request);
        for (const TopicPartition partition : shareGroup->startInitializing(context.image())) {
            stateRequests_.emplace_back(
                InitializeShareStateRequest{SharePartitionKey::of(group.id, partition, context.image())});
        }
    };
    withGroup(context, request.identity.group, heartbeat);
}

void GroupCoordinatorShard::onShareStateInitialized(CoordinatorContext& context, const SharePartitionKey& key,
                                                    ErrorCode error) {
    withGroup(context, key.group, [&](GroupContext& inGroup, CoordinatedGroup& group) {
        if (auto* shareGroup = std::get_if<ShareGroup>(&group.typed)) {
            shareGroup->onInitialized(inGroup, key.partition, error);
        }
    });
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const OffsetCommitRequest& request) {
    const auto commit = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        // A group without members accepts any commit that names no generation. Such commits come from admin
        // tools, from consumers that assign their own partitions, and from KIP-848 members that have left.
        const bool isFromOutsider = request.identity.generation < kJoinEpoch &&
                                    group.membership().memberCount() == 0 && !group.isShareGroup();
        const ErrorCode error =
            isFromOutsider ? ErrorCode::None : group.membership().admitCommit(inGroup, request.identity);
        if (error == ErrorCode::None && !request.offsets.empty()) {
            group.offsets.commit(inGroup, replyTo, request);
        } else {
            inGroup.reply(replyTo, OffsetCommitResponse{error});
        }
    };
    withGroup(context, request.identity.group, commit);
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const OffsetFetchRequest& request) {
    const auto fetch = [&](GroupContext& inGroup, const CoordinatedGroup& group) {
        inGroup.reply(replyTo, group.offsets.fetch(request));
    };
    withGroup(context, request.group, fetch);
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const TxnOffsetCommitRequest& request) {
    const MemberIdentity& identity = request.commit.identity;
    const auto commit = [&](GroupContext& inGroup, CoordinatedGroup& group) {
        // A producer from before KIP-447 does not name the member, and so cannot be refused as a zombie.
        const bool isAnonymous = identity.generation < kJoinEpoch && identity.member.value.empty() &&
                                 !identity.instanceId && !group.isShareGroup();
        const ErrorCode error =
            isAnonymous ? ErrorCode::None : group.membership().admitTransactionalCommit(inGroup, identity);
        if (error == ErrorCode::None && !request.commit.offsets.empty()) {
            group.offsets.commit(inGroup, replyTo, request.commit, request.producer.idAndEpoch);
        } else {
            inGroup.reply(replyTo, TxnOffsetCommitResponse{error});
        }
    };
    withGroup(context, identity.group, commit);
}

void GroupCoordinatorShard::onMarker(CoordinatorContext& context, const TransactionMarker& marker) {
    for (auto& [id, group] : groups_) {
        GroupContext inGroup(context, writes_, id);
        group.offsets.onMarker(inGroup, marker);
    }
}

void GroupCoordinatorShard::onGroupDeadline(CoordinatorContext& context, const GroupId& id) {
    if (const auto found = groups_.find(id); found != groups_.end()) {
        GroupContext inGroup(context, writes_, found->first);
        found->second.membership().onDeadline(inGroup);
        found->second.downgradeIfDue(inGroup);
    }
}

void GroupCoordinatorShard::expireOffsets(CoordinatorContext& context) {
    for (auto& [id, group] : groups_) {
        GroupContext inGroup(context, writes_, id);
        group.offsets.expire(inGroup, group.membership());
        if (group.membership().state() == GroupState::Empty && group.offsets.isUnused() &&
            !group.isShareGroup()) {
            group.membership().deleteEmptyGroup(inGroup);
        }
    }
    std::erase_if(groups_,
                  [](const auto& entry) { return entry.second.membership().state() == GroupState::Dead; });
}

} // namespace lab
