#include "broker/kafka/coordinator/group/group_coordinator_shard.h"

namespace lab {

template <typename Request>
CoordinatedGroup* GroupCoordinatorShard::findOrRefuse(Context& context, const ReplyTo& replyTo,
                                                      const Request& request) {
    if (const auto found = groups_.find(request.group); found != groups_.end()) {
        return &found->second;
    }
    context.reply(replyTo, typename Request::Response{ErrorCode::GroupIdNotFound});
    return nullptr;
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const DescribeGroupRequest& request) {
    if (const CoordinatedGroup* group = findOrRefuse(context, replyTo, request)) {
        context.reply(replyTo, group->membership().describe(context));
    }
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const DeleteGroupRequest& request) {
    CoordinatedGroup* group = findOrRefuse(context, replyTo, request);
    if (group == nullptr) {
        return;
    }
    if (group->membership().state() != GroupState::Empty) {
        context.reply(replyTo, DeleteGroupResponse{ErrorCode::NonEmptyGroup});
        return;
    }
    GroupContext inGroup(context, writes_, group->id);
    group->offsets.remove(inGroup, group->offsets.committedPartitions());
    if (const auto* shareGroup = std::get_if<ShareGroup>(&group->typed)) {
        for (const auto& [topic, count] : shareGroup->initialized()) {
            for (std::int32_t number = 0; number < count; ++number) {
                stateRequests_.emplace_back(DeleteShareStateRequest{
                    SharePartitionKey::of(group->id, {topic, number}, context.image())});
            }
        }
    }
    group->membership().deleteEmptyGroup(inGroup);
    groups_.erase(request.group);
    context.reply(replyTo, DeleteGroupResponse{});
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const OffsetDeleteRequest& request) {
    CoordinatedGroup* group = findOrRefuse(context, replyTo, request);
    if (group == nullptr) {
        return;
    }
    const std::set<TopicId> subscribed = group->membership().subscribedTopics();
    OffsetDeleteResponse response;
    Partitions unused;
    for (const TopicPartition partition : request.partitions) {
        (subscribed.contains(partition.topic) ? response.subscribed : unused).push_back(partition);
    }
    GroupContext inGroup(context, writes_, group->id);
    group->offsets.remove(inGroup, std::move(unused));
    context.reply(replyTo, std::move(response));
}

void GroupCoordinatorShard::onPartitionsDeleted(CoordinatorContext& context, const Partitions& deleted) {
    for (auto& [id, group] : groups_) {
        GroupContext inGroup(context, writes_, id);
        group.offsets.remove(inGroup, deleted);
        if (auto* shareGroup = std::get_if<ShareGroup>(&group.typed)) {
            for (const TopicPartition partition : deleted) {
                shareGroup->onTopicDeleted(inGroup, partition.topic);
            }
        }
    }
}

} // namespace lab
