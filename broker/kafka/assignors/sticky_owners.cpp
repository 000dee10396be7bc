#include "broker/kafka/assignors/sticky_owners.h"

namespace lab {

Assignment StickyOwners::shares() const {
    Assignment shares = emptyAssignment(members, topics);
    for (const SubscribedTopic& topic : topics) {
        TopicPartition partition{topic.id, 0};
        for (const Place owner : byPartition[indexOf(topic.id)]) {
            if (owner != kNobody) {
                shares[owner].push_back(partition);
            }
            ++partition.partition;
        }
    }
    return shares;
}

} // namespace lab
