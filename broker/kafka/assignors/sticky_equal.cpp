#include "broker/kafka/assignors/sticky_owners.h"

#include <algorithm>
#include <deque>

namespace lab {

namespace {

using Place = StickyOwners::Place;

/// With equal subscriptions every member ends with `low_` partitions, and `extra_` members with one more.
class Quotas {
public:
    explicit Quotas(StickyOwners& owners)
        : owners_(owners),
          loads_(owners.members),
          low_(owners.partitionCount() / owners.members),
          extra_(owners.partitionCount() % owners.members) {}

    void keepWhatFits() {
        Assignment claims = owners_.shares();
        for (Place member = 0; member < owners_.members; ++member) {
            Partitions& owned = claims[member];
            // Sorting by partition number spreads the partitions that a member keeps over all its topics.
            std::ranges::stable_sort(owned, {}, &TopicPartition::partition);
            loads_[member] = admit(member, owned.size());
            for (std::size_t surplus = loads_[member]; surplus < owned.size(); ++surplus) {
                owners_.ownerOf(owned[surplus]) = StickyOwners::kNobody;
            }
        }
    }

    void dealTheRest() {
        for (const SubscribedTopic& topic : owners_.topics) {
            for (Place& owner : owners_.byPartition[indexOf(topic.id)]) {
                if (owner == StickyOwners::kNobody) {
                    owner = nextTaker();
                }
            }
        }
    }

private:
    /// Queues the member if it may get more, and returns how many of its partitions it keeps.
    std::size_t admit(Place member, std::size_t owned) {
        if (owned < low_) {
            belowMinQuota_.push_back(member);
            return owned;
        }
        if (owned > low_ && extra_ > 0) {
            --extra_;
            return low_ + 1;
        }
        waiting_.push_back(member);
        return low_;
    }

    Place nextTaker() {
        std::deque<Place>& queue = belowMinQuota_.empty() ? waiting_ : belowMinQuota_;
        const Place taker = queue.front();
        queue.pop_front();
        const std::size_t load = ++loads_[taker];
        if (load < low_) {
            belowMinQuota_.push_back(taker);
        } else if (load == low_) {
            waiting_.push_back(taker);
        }
        return taker;
    }

    StickyOwners& owners_;
    std::vector<std::size_t> loads_;
    std::size_t low_;
    std::size_t extra_;
    /// The members that have fewer than `low_` partitions.
    std::deque<Place> belowMinQuota_;
    /// The members that have exactly `low_` partitions, queued for one more.
    std::deque<Place> waiting_;
};

} // namespace

void balanceEqualSubscriptions(StickyOwners& owners) {
    Quotas quotas(owners);
    quotas.keepWhatFits();
    quotas.dealTheRest();
}

} // namespace lab
