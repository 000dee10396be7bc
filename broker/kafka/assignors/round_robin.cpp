#include "broker/kafka/assignors/member_order.h"
#include "broker/kafka/assignors/strategies.h"

#include <algorithm>

namespace lab {

Assignment assignRoundRobin(const AssignorInput& input) {
    const std::vector<MemberIndex> line = staticMembersFirst(input);
    const std::vector<SubscribedTopic> topics = subscribedTopics(input, line);
    Assignment assignment = emptyAssignment(line.size(), topics);
    // The next topic starts at the member where the last one stopped. This is why round-robin, unlike range,
    // does not give the first members an extra partition of every topic.
    std::size_t cursor = 0;
    for (const SubscribedTopic& topic : topics) {
        auto subscriber = std::ranges::lower_bound(topic.subscribers, cursor);
        for (std::int32_t partition = 0; partition < topic.partitions; ++partition) {
            if (subscriber == topic.subscribers.end()) {
                subscriber = topic.subscribers.begin();
            }
            assignment[line[*subscriber]].push_back({topic.id, partition});
            cursor = *subscriber + 1;
            ++subscriber;
        }
    }
    return assignment;
}

} // namespace lab
