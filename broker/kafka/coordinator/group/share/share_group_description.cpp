#include "broker/kafka/assignors/simple.h"
#include "broker/kafka/coordinator/group/share/share_group.h"

namespace lab {

std::vector<MemberStatus> ShareGroup::members() const {
    std::vector<MemberStatus> statuses;
    for (const auto& [id, member] : members_) {
        MemberStatus& status = statuses.emplace_back(MemberStatus{member});
        status.protocol = GroupType::Share;
        status.joiningProcess = member.joiningProcess;
    }
    return statuses;
}

std::set<TopicId> ShareGroup::subscribedTopics() const {
    return members_.subscribedTopics();
}

DescribeGroupResponse ShareGroup::describe(const Context& context) const {
    DescribeGroupResponse response{.group = listing(),
                                   .protocol = std::string(kSimpleAssignorName),
                                   .epoch = generation_,
                                   .targetEpoch = targetEpoch_};
    for (const auto& [id, member] : members_) {
        DescribeGroupResponse::Member& described =
            response.members.emplace_back(describeMember(context, member));
        described.epoch = member.epoch;
        described.topics = member.topics;
        described.assigned = member.assignment;
    }
    return response;
}

} // namespace lab
