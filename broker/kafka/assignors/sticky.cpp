#include "broker/kafka/assignors/sticky_owners.h"
#include "broker/kafka/assignors/strategies.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace lab {

namespace {

using Place = StickyOwners::Place;

bool subscriptionsAreEqual(const AssignorInput& input) {
    // The quick test: members with equal subscriptions usually list their topics in the same order too.
    if (std::ranges::adjacent_find(input.members, std::not_equal_to(), &AssignorMember::topics) ==
        input.members.end()) {
        return true;
    }
    std::vector<std::size_t> subscribers(input.topics.size());
    for (const AssignorMember& member : input.members) {
        for (const TopicId topic : member.topics) {
            ++subscribers[indexOf(topic)];
        }
    }
    return std::ranges::all_of(
        subscribers, [&](std::size_t count) { return count == 0 || count == input.members.size(); });
}

/// How an assignor completes what the members own already. Both kinds have a quicker way for members that all
/// subscribe to the same topics.
struct Balancing {
    void (*ifEqual)(StickyOwners& owners);
    void (*ifDifferent)(StickyOwners& owners);
};

constexpr Balancing kStickyBalancing{balanceEqualSubscriptions, balanceDifferentSubscriptions};
constexpr Balancing kUniformBalancing{balanceUniformlyIfEqual, balanceUniformlyIfDifferent};

class StickyAssignment {
public:
    StickyAssignment(const AssignorInput& input, Balancing balancing)
        : input_(input), line_(membersById(input)), owners_{.members = line_.size()} {
        const bool areEqual = !line_.empty() && subscriptionsAreEqual(input);
        owners_.topics = areEqual ? commonTopics(input) : subscribedTopics(input, line_);
        owners_.byPartition.resize(input.topics.size());
        for (const SubscribedTopic& topic : owners_.topics) {
            owners_.byPartition[indexOf(topic.id)].assign(static_cast<std::size_t>(topic.partitions),
                                                          StickyOwners::kNobody);
        }
        settleClaims();
        if (owners_.topics.empty()) {
            return;
        }
        if (areEqual) {
            balancing.ifEqual(owners_);
        } else {
            balancing.ifDifferent(owners_);
        }
    }

    /// Leaves unassigned each partition that would move from one member to another. The old owner must revoke
    /// it first, and a second rebalance then assigns it (KIP-429).
    void withholdTransfers() {
        for (const auto& [partition, claimant] : claims_) {
            if (owners_.ownerOf(partition) != claimant) {
                owners_.ownerOf(partition) = StickyOwners::kNobody;
            }
        }
    }

    Assignment result() const {
        Assignment shares = owners_.shares();
        Assignment assignment(shares.size());
        for (std::size_t place = 0; place < shares.size(); ++place) {
            assignment[line_[place]] = std::move(shares[place]);
        }
        return assignment;
    }

private:
    struct Claim {
        TopicPartition partition;
        Place claimant = StickyOwners::kNobody;
    };

    const AssignorMember& memberAt(Place place) const { return input_.members[line_[place]]; }

    bool isToBeAssigned(TopicPartition partition) const {
        return std::cmp_less(partition.partition, owners_.byPartition[indexOf(partition.topic)].size());
    }

    /// Decides who owned each partition before. A member that dropped out of the group can come back claiming
    /// a partition that has another owner by now. The claim from the newer generation wins, and two claims
    /// from the same generation cancel each other.
    void settleClaims() {
        std::vector<Place> newestFirst(line_.size());
        std::iota(newestFirst.begin(), newestFirst.end(), 0);
        std::ranges::stable_sort(newestFirst, std::greater(),
                                 [this](Place place) { return memberAt(place).generation; });
        std::set<TopicPartition> contested;
        for (const Place place : newestFirst) {
            for (const TopicPartition partition : memberAt(place).owned) {
                if (isToBeAssigned(partition) && !claim(partition, place)) {
                    contested.insert(partition);
                }
            }
        }
        for (const TopicPartition partition : contested) {
            owners_.ownerOf(partition) = StickyOwners::kNobody;
            claims_.push_back({partition, StickyOwners::kNobody});
        }
    }

    /// Returns false if another member of the same generation has claimed the partition already.
    bool claim(TopicPartition partition, Place place) {
        Place& owner = owners_.ownerOf(partition);
        if (owner == StickyOwners::kNobody) {
            owner = place;
            claims_.push_back({partition, place});
        }
        return owner == place || memberAt(owner).generation != memberAt(place).generation;
    }

    const AssignorInput& input_;
    std::vector<MemberIndex> line_;
    StickyOwners owners_;
    std::vector<Claim> claims_;
};

} // namespace

Assignment assignSticky(const AssignorInput& input) {
    return StickyAssignment(input, kStickyBalancing).result();
}

Assignment assignCooperativeSticky(const AssignorInput& input) {
    StickyAssignment assignment(input, kStickyBalancing);
    assignment.withholdTransfers();
    return assignment.result();
}

Assignment assignUniform(const AssignorInput& input) {
    return StickyAssignment(input, kUniformBalancing).result();
}

} // namespace lab
