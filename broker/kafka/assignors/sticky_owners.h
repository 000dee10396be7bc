#pragma once

#include "broker/kafka/assignors/member_order.h"

#include <limits>
#include <vector>

namespace lab {

/// The owner of every partition while a sticky assignor works. Members are places in the line by member id.
struct StickyOwners {
    /// Narrow, as the largest assignments have a million.
    using Place = std::uint32_t;
    static constexpr Place kNobody = std::numeric_limits<Place>::max();

    std::size_t members = 0;
    /// Whether moves are undone if, all in all, they leave the loads no more even.
    bool undoesIdleMoves = true;
    /// If the subscriptions are equal, they list no subscribers.
    std::vector<SubscribedTopic> topics;
    /// By TopicId, then partition. It starts as the members' claims.
    std::vector<std::vector<Place>> byPartition;

    /// What each place owns, in order.
    Assignment shares() const;

    Place& ownerOf(TopicPartition partition) {
        return byPartition[indexOf(partition.topic)][static_cast<std::size_t>(partition.partition)];
    }
};

/// Completes an assignment whose members all subscribe to the same topics.
void balanceEqualSubscriptions(StickyOwners& owners);

/// Completes an assignment whose members subscribe to different topics.
void balanceDifferentSubscriptions(StickyOwners& owners);

} // namespace lab
