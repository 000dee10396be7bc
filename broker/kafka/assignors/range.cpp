#include "broker/kafka/assignors/member_order.h"
#include "broker/kafka/assignors/strategies.h"

namespace lab {

Assignment assignRange(const AssignorInput& input) {
    const std::vector<MemberIndex> line = staticMembersFirst(input);
    const std::vector<SubscribedTopic> topics = subscribedTopics(input, line);
    Assignment assignment = emptyAssignment(line.size(), topics);
    for (const SubscribedTopic& topic : topics) {
        const auto subscribers = static_cast<std::int32_t>(topic.subscribers.size());
        std::int32_t longerRuns = topic.partitions % subscribers;
        std::int32_t next = 0;
        for (const std::size_t place : topic.subscribers) {
            const std::int32_t end = next + (topic.partitions / subscribers) + (longerRuns > 0 ? 1 : 0);
            for (; next < end; ++next) {
                assignment[line[place]].push_back({topic.id, next});
            }
            --longerRuns;
        }
    }
    return assignment;
}

} // namespace lab
