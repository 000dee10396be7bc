#include "broker/kafka/assignors/member_order.h"

namespace lab {

namespace {

/// Gives all partitions of a topic to its first subscriber. The other subscribers stand by, and the next one
/// takes over if the first leaves.
Assignment assignActiveStandby(const AssignorInput& input) {
    const std::vector<MemberIndex> line = staticMembersFirst(input);
    Assignment assignment(input.members.size());
    for (const SubscribedTopic& topic : subscribedTopics(input, line)) {
        const MemberIndex active = line[topic.subscribers.front()];
        for (std::int32_t number = 0; number < topic.partitions; ++number) {
            assignment[active].push_back({topic.id, number});
        }
    }
    return assignment;
}

const AssignorRegistration kActiveStandby({.name = "active-standby", .assign = assignActiveStandby});

} // namespace

} // namespace lab
