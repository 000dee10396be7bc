#include "broker/kafka/assignors/sticky_owners.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace lab {

namespace {

using Place = StickyOwners::Place;
using Loads = std::vector<std::int64_t>;

/// Some partitions of one topic.
struct Portion {
    const SubscribedTopic* topic = nullptr;
    std::vector<std::int32_t> partitions;
};

/// One topic's subscribers, ordered by their load: the number of partitions that each owns, over all topics.
class Ranking {
public:
    Ranking(const SubscribedTopic& topic, Loads& loads) : loads_(loads) {
        for (const std::size_t member : topic.subscribers) {
            order_.emplace(loads_[member], static_cast<Place>(member));
        }
    }

    Place lightest() const { return order_.begin()->second; }

    void addLoad(Place member, std::int64_t change) {
        auto entry = order_.extract({loads_[member], member});
        loads_[member] += change;
        entry.value().first = loads_[member];
        order_.insert(std::move(entry));
    }

private:
    Loads& loads_;
    std::set<std::pair<std::int64_t, Place>> order_;
};

class Balancer {
public:
    explicit Balancer(StickyOwners& owners) : owners_(owners) {
        // The topics with the fewest subscribers are the hardest to place, so they go first.
        std::ranges::stable_sort(owners_.topics, {},
                                 [](const SubscribedTopic& topic) { return topic.subscribers.size(); });
    }

    void balance() {
        const bool droppedAny = owners_.dropUnsubscribed();
        loads_ = owners_.loads();
        const bool keptAny = std::ranges::any_of(loads_, [](std::int64_t load) { return load > 0; });
        const std::vector<Portion> placed = placeUnowned();
        origins_ = owners_.byPartition;
        const std::int64_t imbalanceAtFirst = imbalance();

        if (!droppedAny) {
            sweep(placed);
        }
        const bool movedAny = sweep(everything());
        if (keptAny && movedAny && imbalance() >= imbalanceAtFirst) {
            owners_.byPartition = origins_;
        }
    }

private:
    /// A way that partitions have moved: their topic, the original owner and the present owner.
    using Route = std::tuple<TopicId, Place, Place>;

    std::vector<Portion> placeUnowned() {
        std::vector<Portion> placed;
        for (const SubscribedTopic& topic : owners_.topics) {
            Ranking ranking(topic, loads_);
            Portion& portion = placed.emplace_back(Portion{.topic = &topic});
            for (std::int32_t number = 0; number < topic.partitions; ++number) {
                Place& owner = owners_.ownerOf({topic.id, number});
                if (owner == StickyOwners::kNobody) {
                    owner = ranking.lightest();
                    ranking.addLoad(owner, 1);
                    portion.partitions.push_back(number);
                }
            }
        }
        return placed;
    }

    std::vector<Portion> everything() const {
        std::vector<Portion> portions;
        for (const SubscribedTopic& topic : owners_.topics) {
            Portion& portion = portions.emplace_back(Portion{.topic = &topic});
            portion.partitions.resize(static_cast<std::size_t>(topic.partitions));
            std::iota(portion.partitions.begin(), portion.partitions.end(), 0);
        }
        return portions;
    }

    /// Moves these partitions to less loaded members, pass after pass until none moves. Returns whether any
    /// moved.
    bool sweep(const std::vector<Portion>& portions) {
        const std::size_t movesBefore = moveCount_;
        std::size_t movesBeforePass = 0;
        do {
            movesBeforePass = moveCount_;
            for (const Portion& portion : portions) {
                relieveHeavyOwners(portion);
            }
        } while (moveCount_ != movesBeforePass);
        return moveCount_ != movesBefore;
    }

    void relieveHeavyOwners(const Portion& portion) {
        Ranking ranking(*portion.topic, loads_);
        for (const std::int32_t number : portion.partitions) {
            const TopicPartition partition{portion.topic->id, number};
            const Place lightest = ranking.lightest();
            if (evensOut(partition, lightest)) {
                move(partitionToMove(partition, lightest), lightest, ranking);
            }
        }
    }

    /// Whether giving the partition to `taker` makes the loads more even. Only such moves are made, and each
    /// lowers the sum of the squared loads, so sweep() must end.
    bool evensOut(TopicPartition partition, Place taker) const {
        return loads_[owners_.ownerOf(partition)] >= loads_[taker] + 2;
    }

    /// Chooses the partition to move to `taker`. Two members gain nothing by swapping partitions of one
    /// topic, so if one has moved the opposite way before, that one moves back instead of `partition`.
    TopicPartition partitionToMove(TopicPartition partition, Place taker) const {
        const auto opposite = moved_.find({partition.topic, taker, originOf(partition)});
        if (opposite == moved_.end() || opposite->second.empty()) {
            return partition;
        }
        const TopicPartition standIn{partition.topic, *opposite->second.begin()};
        return evensOut(standIn, taker) ? standIn : partition;
    }

    void move(TopicPartition partition, Place taker, Ranking& ranking) {
        Place& owner = owners_.ownerOf(partition);
        const Place origin = originOf(partition);
        moved_[{partition.topic, origin, owner}].erase(partition.partition);
        if (taker != origin) {
            moved_[{partition.topic, origin, taker}].insert(partition.partition);
        }
        ranking.addLoad(owner, -1);
        ranking.addLoad(taker, 1);
        owner = taker;
        ++moveCount_;
    }

    Place originOf(TopicPartition partition) const {
        return origins_[indexOf(partition.topic)][static_cast<std::size_t>(partition.partition)];
    }

    /// The sum of pairwise load differences among the members who share a topic with somebody.
    std::int64_t imbalance() const {
        std::vector<bool> shares(owners_.members);
        for (const SubscribedTopic& topic : owners_.topics) {
            for (const std::size_t member : topic.subscribers) {
                shares[member] = shares[member] || topic.subscribers.size() > 1;
            }
        }
        Loads loads;
        for (Place member = 0; member < owners_.members; ++member) {
            if (shares[member]) {
                loads.push_back(loads_[member]);
            }
        }
        std::ranges::sort(loads);
        std::int64_t sum = 0;
        std::int64_t lighterMembers = 0;
        std::int64_t lighterLoad = 0;
        for (const std::int64_t load : loads) {
            sum += (load * lighterMembers) - lighterLoad;
            ++lighterMembers;
            lighterLoad += load;
        }
        return sum;
    }

    StickyOwners& owners_;
    Loads loads_;
    /// The owner of each partition before the first sweep().
    std::vector<std::vector<Place>> origins_;
    std::map<Route, std::set<std::int32_t>> moved_;
    std::size_t moveCount_ = 0;
};

} // namespace

void balanceDifferentSubscriptions(StickyOwners& owners) {
    Balancer(owners).balance();
}

} // namespace lab
