#include "broker/kafka/assignors/sticky_owners.h"

#include <algorithm>

namespace lab {

bool StickyOwners::dropUnsubscribed() {
    bool droppedAny = false;
    for (const SubscribedTopic& topic : topics) {
        for (Place& owner : byPartition[indexOf(topic.id)]) {
            if (owner != kNobody && !std::ranges::binary_search(topic.subscribers, owner)) {
                owner = kNobody;
                droppedAny = true;
            }
        }
    }
    return droppedAny;
}

std::vector<std::int64_t> StickyOwners::loads() const {
    std::vector<std::int64_t> counts(members);
    for (const std::vector<Place>& ofTopic : byPartition) {
        for (const Place owner : ofTopic) {
            if (owner != kNobody) {
                ++counts[owner];
            }
        }
    }
    return counts;
}

std::size_t StickyOwners::partitionCount() const {
    std::size_t count = 0;
    for (const SubscribedTopic& topic : topics) {
        count += static_cast<std::size_t>(topic.partitions);
    }
    return count;
}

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
