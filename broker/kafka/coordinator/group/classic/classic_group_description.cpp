#include "broker/kafka/coordinator/group/classic/classic_group.h"

namespace lab {

std::vector<MemberStatus> ClassicGroup::members() const {
    std::vector<MemberStatus> statuses;
    for (const auto& [id, member] : members_) {
        MemberStatus& status = statuses.emplace_back(MemberStatus{member});
        status.isLeader = id == leader_;
        status.hasJoined = member.heldJoin.has_value();
        status.isWaiting = member.heldJoin || member.heldSync;
        status.isSessionRunning = member.isSessionRunning();
    }
    return statuses;
}

std::set<TopicId> ClassicGroup::subscribedTopics() const {
    std::set<TopicId> topics;
    for (const auto& [id, member] : members_) {
        const std::vector<TopicId>& own = member.protocols.front().subscription.topics;
        topics.insert(own.begin(), own.end());
    }
    return topics;
}

const Assignor* ClassicGroup::assignor() const {
    return findAssignor(protocol_);
}

GroupListing ClassicGroup::listing() const {
    return {id_, type(), state_, protocolType_};
}

/// Kafka reports the protocol, the subscriptions and the assignments only while the group is stable.
DescribeGroupResponse ClassicGroup::describe(const Context& context) const {
    const bool isStable = state_ == GroupState::Stable;
    DescribeGroupResponse response{.group = listing(),
                                   .protocol = isStable ? protocol_ : "",
                                   .epoch = generation_,
                                   .targetEpoch = generation_};
    for (const auto& [id, member] : members_) {
        DescribeGroupResponse::Member& described =
            response.members.emplace_back(describeMember(context, member));
        if (isStable) {
            GroupMetadataValue::Member stored =
                member.storedForm(*member.subscriptionFor(protocol_), context.names());
            described.subscription = std::move(stored.subscription);
            described.assignment = std::move(stored.assignment);
        }
    }
    return response;
}

} // namespace lab
