#include "broker/kafka/assignors/sticky_owners.h"

#include <algorithm>
#include <map>
#include <set>

namespace lab {

namespace {

/// Kafka gives up on a perfect balance after this many passes over the topics.
constexpr int kMostUniformPasses = 16;

/// One topic's subscribers while its partitions are handed out. A member's load is the number of partitions
/// that it owns over all topics.
class TopicSubscribers {
public:
    TopicSubscribers(const SubscribedTopic& topic, StickyOwners& owners, std::vector<std::int64_t>& loads)
        : owners_(owners.byPartition[indexOf(topic.id)]), loads_(loads) {
        for (const std::size_t member : topic.subscribers) {
            subscribers_[static_cast<Place>(member)].loadAtStart = loads_[member];
        }
        for (std::size_t number = 0; number < owners_.size(); ++number) {
            if (owners_[number] != StickyOwners::kNobody) {
                subscribers_.at(owners_[number]).partitions.insert(number);
            }
        }
        for (const auto& [member, subscriber] : subscribers_) {
            rank(member);
        }
    }

    void placeUnowned() {
        for (std::size_t number = 0; number < owners_.size(); ++number) {
            if (owners_[number] == StickyOwners::kNobody) {
                give(number, all_.begin()->member);
            }
        }
    }

    /// Moves partitions from the heaviest owner to the lightest subscriber, while that makes their loads more
    /// even. Returns whether any moved.
    bool evenOut() {
        bool hasMoved = false;
        while (holders_.rbegin()->load >= all_.begin()->load + 2) {
            const Place lightest = all_.begin()->member;
            give(takeHighestFrom(holders_.rbegin()->member), lightest);
            hasMoved = true;
        }
        return hasMoved;
    }

private:
    using Place = StickyOwners::Place;

    struct Subscriber {
        std::int64_t loadAtStart = 0;
        /// The numbers of its partitions of this topic.
        std::set<std::size_t> partitions;
    };

    /// Among members with equal loads, the order in which they started on this topic decides.
    struct Rank {
        std::int64_t load = 0;
        std::int64_t loadAtStart = 0;
        Place member = 0;

        auto operator<=>(const Rank&) const = default;
    };

    Rank rankOf(Place member) const { return {loads_[member], subscribers_.at(member).loadAtStart, member}; }

    void rank(Place member) {
        all_.insert(rankOf(member));
        if (!subscribers_.at(member).partitions.empty()) {
            holders_.insert(rankOf(member));
        }
    }

    void addLoad(Place member, std::int64_t change) {
        all_.erase(rankOf(member));
        holders_.erase(rankOf(member));
        loads_[member] += change;
        rank(member);
    }

    void give(std::size_t number, Place member) {
        owners_[number] = member;
        subscribers_.at(member).partitions.insert(number);
        addLoad(member, 1);
    }

    std::size_t takeHighestFrom(Place member) {
        std::set<std::size_t>& partitions = subscribers_.at(member).partitions;
        const std::size_t number = partitions.extract(std::prev(partitions.end())).value();
        addLoad(member, -1);
        return number;
    }

    /// Indexed by partition number.
    std::vector<Place>& owners_;
    std::vector<std::int64_t>& loads_;
    std::map<Place, Subscriber> subscribers_;
    /// All subscribers, and those that have partitions of this topic, lightest first.
    std::set<Rank> all_;
    std::set<Rank> holders_;
};

/// Topics with many partitions for each subscriber go first, as they leave the least choice later.
bool isHarderToPlace(const SubscribedTopic& left, const SubscribedTopic& right) {
    // Each side is multiplied by the other's number of subscribers, so that no division rounds.
    const std::int64_t leftWeight = left.partitions * std::ssize(right.subscribers);
    const std::int64_t rightWeight = right.partitions * std::ssize(left.subscribers);
    return leftWeight != rightWeight ? leftWeight > rightWeight
                                     : left.subscribers.size() < right.subscribers.size();
}

} // namespace

void balanceUniformlyIfDifferent(StickyOwners& owners) {
    owners.dropUnsubscribed();
    std::vector<std::int64_t> loads = owners.loads();
    std::ranges::stable_sort(owners.topics, isHarderToPlace);

    for (const SubscribedTopic& topic : owners.topics) {
        TopicSubscribers(topic, owners, loads).placeUnowned();
    }
    bool hasMoved = true;
    for (int pass = 0; hasMoved && pass < kMostUniformPasses; ++pass) {
        hasMoved = false;
        for (const SubscribedTopic& topic : owners.topics) {
            hasMoved = TopicSubscribers(topic, owners, loads).evenOut() || hasMoved;
        }
    }
}

} // namespace lab
