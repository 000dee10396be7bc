#include "broker/kafka/assignors/sticky_owners.h"

#include <deque>

namespace lab {

namespace {

/// The partitions that nobody owns, topic after topic and by number.
std::deque<TopicPartition> unownedIn(StickyOwners& owners) {
    std::deque<TopicPartition> unowned;
    for (const SubscribedTopic& topic : owners.topics) {
        for (TopicPartition partition{topic.id, 0}; partition.partition < topic.partitions;
             ++partition.partition) {
            if (owners.ownerOf(partition) == StickyOwners::kNobody) {
                unowned.push_back(partition);
            }
        }
    }
    return unowned;
}

/// How many partitions each member is to have. The remainder of the division goes to members that own that
/// much already, as they then give up one fewer. What is left of it goes to the last members.
std::vector<std::size_t> quotasFor(const Assignment& owned, std::size_t partitions) {
    const std::size_t low = partitions / owned.size();
    std::size_t remainder = partitions % owned.size();
    std::vector<std::size_t> quotas;
    for (const Partitions& share : owned) {
        const std::size_t membersLeft = owned.size() - quotas.size();
        const bool getsOneMore = remainder > 0 && (share.size() > low || membersLeft <= remainder);
        remainder -= getsOneMore ? 1 : 0;
        quotas.push_back(getsOneMore ? low + 1 : low);
    }
    return quotas;
}

} // namespace

void balanceUniformlyIfEqual(StickyOwners& owners) {
    const Assignment owned = owners.shares();
    const std::vector<std::size_t> quotas = quotasFor(owned, owners.partitionCount());

    std::deque<TopicPartition> pool = unownedIn(owners);
    for (StickyOwners::Place member = 0; member < owners.members; ++member) {
        for (std::size_t surplus = quotas[member]; surplus < owned[member].size(); ++surplus) {
            pool.push_back(owned[member][surplus]);
        }
    }

    // Each member fills its whole quota before the next one has its turn, so it gets a run within few topics.
    for (StickyOwners::Place member = 0; member < owners.members; ++member) {
        for (std::size_t load = owned[member].size(); load < quotas[member]; ++load) {
            owners.ownerOf(pool.front()) = member;
            pool.pop_front();
        }
    }
}

} // namespace lab
