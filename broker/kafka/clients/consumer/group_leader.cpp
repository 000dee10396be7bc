#include "broker/kafka/clients/consumer/group_leader.h"

namespace lab {

namespace {

AssignorMember toAssignorMember(const JoinGroupResponse::Member& member) {
    const Subscription& subscription = member.subscription;
    const Subscription::Memory claim =
        subscription.memory.value_or(Subscription::Memory{subscription.owned, subscription.generation});
    return {member.id, member.instanceId, subscription.topics, claim.assignment, claim.generation};
}

} // namespace

GroupLeader::GroupLeader(ConsumerCore& core, const JoinGroupResponse& joined) {
    for (const JoinGroupResponse::Member& member : joined.members) {
        for (const TopicId topic : member.subscription.topics) {
            partitionCounts_.try_emplace(topic);
        }
    }
    // Java's client keeps metadata only for its own topics, so the leader must ask about the other members'
    // topics.
    if (partitionCounts_.size() > core.subscriptions.topics().size()) {
        core.metadata.requestUpdate();
    }
    neededVersion_ = core.metadata.version() + (core.metadata.isUpdateWanted() ? 1 : 0);
}

GroupLeader::GroupLeader(const MetadataCache& metadata, const std::vector<TopicId>& topics) {
    for (const TopicId topic : topics) {
        partitionCounts_[topic] = metadata.image().partitionCount(topic);
    }
}

std::optional<std::map<MemberId, Partitions>> GroupLeader::assignPartitions(ClientContext& context,
                                                                            const ConsumerCore& core,
                                                                            const JoinGroupResponse& joined) {
    if (core.metadata.version() < neededVersion_) {
        return std::nullopt;
    }
    checkedVersion_ = core.metadata.version();
    AssignorInput input;
    input.topics.resize(context.names().topics.size());
    for (auto& [topic, count] : partitionCounts_) {
        count = core.metadata.image().partitionCount(topic);
        input.topics[indexOf(topic)] = {context.names().topics[topic], count};
    }
    std::map<MemberId, Partitions> assignments;
    if (joined.skipAssignment) {
        return assignments;
    }
    for (const JoinGroupResponse::Member& member : joined.members) {
        input.members.push_back(toAssignorMember(member));
    }
    const Assignor* strategy = findAssignor(joined.protocol);
    Assignment assignment = strategy->assign(input);
    for (std::size_t index = 0; index < assignment.size(); ++index) {
        assignments[input.members[index].id] = assignment[index];
    }
    context.observer().onAssignmentMade(core.group, {strategy, std::move(input), std::move(assignment)});
    return assignments;
}

bool GroupLeader::isAssignmentOutdated(const MetadataCache& metadata) {
    if (metadata.version() == checkedVersion_) {
        return false;
    }
    checkedVersion_ = metadata.version();
    return std::ranges::any_of(partitionCounts_, [&](const auto& assumed) {
        return metadata.image().partitionCount(assumed.first) != assumed.second;
    });
}

} // namespace lab
