#include "broker/kafka/coordinator/group/consumer/consumer_group.h"

namespace lab {

std::vector<MemberStatus> ConsumerGroup::members() const {
    std::vector<MemberStatus> statuses;
    for (const auto& [id, member] : members_) {
        MemberStatus& status = statuses.emplace_back(MemberStatus{member});
        status.protocol = member.isClassic() ? GroupType::Classic : GroupType::Consumer;
        status.joiningProcess = member.joiningProcess;
        status.target = member.target;
        status.reconciliation = member.reconciliation;
    }
    return statuses;
}

std::set<TopicId> ConsumerGroup::subscribedTopics() const {
    return members_.subscribedTopics();
}

const Assignor* ConsumerGroup::assignor() const {
    return protocol_.empty() ? nullptr : findRemoteAssignor(protocol_);
}

GroupListing ConsumerGroup::listing() const {
    return {id_, type(), state_, std::string(kConsumerProtocolType)};
}

DescribeGroupResponse ConsumerGroup::describe(const Context& context) const {
    DescribeGroupResponse response{
        .group = listing(), .protocol = protocol_, .epoch = generation_, .targetEpoch = targetEpoch_};
    for (const auto& [id, member] : members_) {
        DescribeGroupResponse::Member& described =
            response.members.emplace_back(describeMember(context, member));
        described.isClassic = member.isClassic();
        described.epoch = member.reconciliation.epoch;
        described.topics = member.topics;
        described.assigned = member.assignment;
        described.target = member.target;
    }
    return response;
}

} // namespace lab
