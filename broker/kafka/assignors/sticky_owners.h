#pragma once

#include "broker/kafka/assignors/member_order.h"

#include <limits>
#include <vector>

namespace lab {

/// The owner of every partition while a sticky assignor works. A member is identified by its Place: its
/// position when the members are sorted by id.
struct StickyOwners {
    /// 32 bits save memory, as the largest assignments have an owner for each of a million partitions.
    using Place = std::uint32_t;
    static constexpr Place kNobody = std::numeric_limits<Place>::max();

    std::size_t members = 0;
    /// The topics to assign. Their `subscribers` are left empty if all members have the same subscription.
    std::vector<SubscribedTopic> topics;
    /// The owners, indexed by TopicId and then by partition number. At first they are the members who claim
    /// the partitions.
    std::vector<std::vector<Place>> byPartition;

    /// Takes each partition from an owner that does not subscribe to its topic. Returns whether there was
    /// any.
    bool dropUnsubscribed();

    std::size_t partitionCount() const;
    /// The number of partitions of each member, indexed by Place.
    std::vector<std::int64_t> loads() const;
    /// The partitions of each member, indexed by Place.
    Assignment shares() const;

    Place& ownerOf(TopicPartition partition) {
        return byPartition[indexOf(partition.topic)][static_cast<std::size_t>(partition.partition)];
    }
};

/// Completes an assignment whose members all subscribe to the same topics.
/// Kafka: AbstractStickyAssignor.ConstrainedAssignmentBuilder.
void balanceEqualSubscriptions(StickyOwners& owners);

/// Completes an assignment whose members subscribe to different topics.
/// Kafka: AbstractStickyAssignor.GeneralAssignmentBuilder.
void balanceDifferentSubscriptions(StickyOwners& owners);

// The same two for the broker's uniform assignor.

/// Kafka: UniformHomogeneousAssignmentBuilder.
void balanceUniformlyIfEqual(StickyOwners& owners);
/// Kafka: UniformHeterogeneousAssignmentBuilder.
void balanceUniformlyIfDifferent(StickyOwners& owners);

} // namespace lab
