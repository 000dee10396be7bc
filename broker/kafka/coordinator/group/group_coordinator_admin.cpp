#include "broker/kafka/coordinator/group/group_coordinator.h"

namespace lab {

namespace {

GroupListing listingOf(const CoordinatedGroup& group) {
    const ClassicGroup* classic = group.classic();
    return {group.id, std::string(nameOf(group.membership().state())),
            classic != nullptr ? classic->protocolType() : std::string(kConsumerProtocolType),
            classic != nullptr};
}

DescribeGroupResponse::Member describeMember(const Context& context, const CoordinatedGroup& group,
                                             const GroupMember& member) {
    DescribeGroupResponse::Member described{
        member.id, member.instanceId, member.clientId,
        context.cluster().isReal(member.node) ? "/127.0.0.1" : hostOf(member.node, context.names())};
    if (group.classic() == nullptr) {
        described.epoch = member.reconciliation.epoch;
        described.topics = member.protocols.front().subscription.topics;
        described.assigned = member.assignment;
        described.target = member.target;
    } else if (group.membership().state() == GroupState::Stable) {
        GroupMetadataValue::Member stored =
            storedFormOf(member, *member.subscriptionFor(group.membership().protocol()), context.names());
        described.subscription = std::move(stored.subscription);
        described.assignment = std::move(stored.assignment);
    }
    return described;
}

} // namespace

template <typename Request>
CoordinatedGroup* GroupCoordinator::findOrRefuse(Context& context, const ReplicaManager& replicas,
                                                 const ReplyTo& replyTo, const Request& request) {
    if (const auto found = groups_.find(request.group); found != groups_.end()) {
        return &found->second;
    }
    const bool coordinates = loaded_.contains(replicas.image()->offsetsPartitionOf(request.group));
    context.reply(replyTo, typename Request::Response{coordinates ? ErrorCode::GroupIdNotFound
                                                                  : ErrorCode::NotCoordinator});
    return nullptr;
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const DescribeGroupRequest& request) {
    const CoordinatedGroup* group = findOrRefuse(context, replicas, replyTo, request);
    if (group == nullptr) {
        return;
    }
    const Group& membership = group->membership();
    DescribeGroupResponse response{.group = listingOf(*group), .epoch = membership.generation()};
    const auto* consumerGroup = std::get_if<ConsumerGroup>(&group->protocol);
    if (consumerGroup != nullptr || membership.state() == GroupState::Stable) {
        response.protocol = membership.protocol();
    }
    response.targetEpoch = consumerGroup != nullptr ? consumerGroup->targetEpoch() : response.epoch;
    for (const auto& [id, member] : membership.members()) {
        response.members.push_back(describeMember(context, *group, member));
    }
    context.reply(replyTo, std::move(response));
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const DeleteGroupRequest& request) {
    CoordinatedGroup* group = findOrRefuse(context, replicas, replyTo, request);
    if (group == nullptr) {
        return;
    }
    if (group->membership().state() != GroupState::Empty) {
        context.reply(replyTo, DeleteGroupResponse{ErrorCode::NonEmptyGroup});
        return;
    }
    GroupContext inGroup = contextOf(context, replicas, *group);
    group->offsets.remove(inGroup, group->offsets.committedPartitions());
    std::visit([&](auto& protocol) { protocol.dissolve(inGroup); }, group->protocol);
    groups_.erase(request.group);
    context.reply(replyTo, DeleteGroupResponse{});
}

void GroupCoordinator::handle(Context& context, ReplicaManager& replicas, const ReplyTo& replyTo,
                              const OffsetDeleteRequest& request) {
    CoordinatedGroup* group = findOrRefuse(context, replicas, replyTo, request);
    if (group == nullptr) {
        return;
    }
    const std::set<TopicId> subscribed = group->membership().subscribedTopics();
    OffsetDeleteResponse response;
    Partitions unused;
    for (const TopicPartition partition : request.partitions) {
        (subscribed.contains(partition.topic) ? response.subscribed : unused).push_back(partition);
    }
    GroupContext inGroup = contextOf(context, replicas, *group);
    group->offsets.remove(inGroup, std::move(unused));
    context.reply(replyTo, std::move(response));
}

ListGroupsResponse GroupCoordinator::listGroups() const {
    ListGroupsResponse response;
    for (const auto& [id, group] : groups_) {
        response.groups.push_back(listingOf(group));
    }
    return response;
}

void GroupCoordinator::onPartitionsDeleted(Context& context, ReplicaManager& replicas,
                                           const Partitions& deleted) {
    for (auto& [id, group] : groups_) {
        GroupContext inGroup = contextOf(context, replicas, group);
        group.offsets.remove(inGroup, deleted);
    }
}

} // namespace lab
