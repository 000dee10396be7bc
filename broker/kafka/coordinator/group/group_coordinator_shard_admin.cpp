#include "broker/kafka/coordinator/group/group_coordinator_shard.h"

namespace lab {

namespace {

/// The keys of the states that the share coordinators keep for the group.
std::vector<SharePartitionKey> stateKeysOf(const GroupId& id, const ShareGroup& group,
                                           const MetadataImage& image) {
    std::vector<SharePartitionKey> keys;
    for (const auto& [topic, count] : group.initialized()) {
        for (std::int32_t number = 0; number < count; ++number) {
            keys.push_back(SharePartitionKey::of(id, {topic, number}, image));
        }
    }
    return keys;
}

/// The offsets of a share group can be changed only while it has no members.
ErrorCode checkOffsetsChange(const CoordinatorContext& context, const ShareGroup* group) {
    if (group == nullptr) {
        return ErrorCode::GroupIdNotFound;
    }
    if (group->memberCount() > 0) {
        return ErrorCode::NonEmptyGroup;
    }
    return context.canWrite() ? ErrorCode::None : ErrorCode::CoordinatorNotAvailable;
}

} // namespace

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
        for (const SharePartitionKey& key : stateKeysOf(group->id, *shareGroup, context.image())) {
            stateRequests_.emplace_back(DeleteShareStateRequest{key});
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

ShareGroup* GroupCoordinatorShard::findShareGroup(const GroupId& id) {
    const auto found = groups_.find(id);
    return found != groups_.end() ? std::get_if<ShareGroup>(&found->second.typed) : nullptr;
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const DescribeShareOffsetsRequest& request) {
    const ShareGroup* group = findShareGroup(request.group);
    if (group == nullptr) {
        context.reply(replyTo, DescribeShareOffsetsResponse{ErrorCode::GroupIdNotFound});
        return;
    }
    ShareOffsetsTask& task =
        shareOffsetsTasks_.emplace_back(ShareOffsetsTask{replyTo, DescribeShareOffsetsResponse{}});
    for (const SharePartitionKey& key : stateKeysOf(request.group, *group, context.image())) {
        task.requests.emplace_back(ReadShareSummaryRequest{key});
    }
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const AlterShareOffsetsRequest& request) {
    if (context.cluster().share && context.canWrite()) {
        groups_.try_emplace(request.group, CoordinatedGroup{request.group, ShareGroup(request.group)});
    }
    ShareGroup* group = findShareGroup(request.group);
    if (const ErrorCode error = checkOffsetsChange(context, group); error != ErrorCode::None) {
        context.reply(replyTo, AlterShareOffsetsResponse{error});
        return;
    }

    ShareOffsetsTask& task =
        shareOffsetsTasks_.emplace_back(ShareOffsetsTask{replyTo, AlterShareOffsetsResponse{}});
    PartitionCounts counts;
    for (const PartitionOffset& start : request.offsets) {
        task.requests.emplace_back(InitializeShareStateRequest{
            SharePartitionKey::of(request.group, start.partition, context.image()), start.offset});
        counts[start.partition.topic] = context.image().partitionCount(start.partition.topic);
    }
    GroupContext inGroup(context, writes_, request.group);
    group->onOffsetsReset(inGroup, counts);
}

void GroupCoordinatorShard::handle(CoordinatorContext& context, const ReplyTo& replyTo,
                                   const DeleteShareOffsetsRequest& request) {
    ShareGroup* group = findShareGroup(request.group);
    ErrorCode error = checkOffsetsChange(context, group);
    if (error == ErrorCode::None && !group->initialized().contains(request.topic)) {
        error = ErrorCode::UnknownTopicOrPartition;
    }
    if (error != ErrorCode::None) {
        context.reply(replyTo, DeleteShareOffsetsResponse{error});
        return;
    }

    ShareOffsetsTask& task =
        shareOffsetsTasks_.emplace_back(ShareOffsetsTask{replyTo, DeleteShareOffsetsResponse{}});
    for (const SharePartitionKey& key : stateKeysOf(request.group, *group, context.image())) {
        if (key.partition.topic == request.topic) {
            task.requests.emplace_back(DeleteShareStateRequest{key});
        }
    }
    GroupContext inGroup(context, writes_, request.group);
    group->onTopicDeleted(inGroup, request.topic);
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
