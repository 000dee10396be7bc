#pragma once

#include "broker/kafka/assignors/assignor.h"

namespace lab {

/// Splits each topic separately into consecutive ranges, one for each subscriber. The first few ranges are
/// one longer if the partitions do not divide evenly. Kafka: RangeAssignor.
Assignment assignRange(const AssignorInput& input);

/// Gives out the partitions of all topics to the members in turn, skipping members that do not subscribe to
/// the topic. Kafka: RoundRobinAssignor.
Assignment assignRoundRobin(const AssignorInput& input);

/// Balances as evenly as the subscriptions allow, while moving few partitions.
/// Kafka: StickyAssignor (KIP-54).
Assignment assignSticky(const AssignorInput& input);

/// The sticky assignment, without the partitions that another member must revoke first.
/// Kafka: CooperativeStickyAssignor (KIP-429).
Assignment assignCooperativeSticky(const AssignorInput& input);

/// The default assignor on the broker. Like sticky, it evens out the loads and moves few partitions, but it
/// hands out runs of partitions where sticky deals them round. Kafka 4.2: UniformAssignor (KIP-848).
Assignment assignUniform(const AssignorInput& input);

} // namespace lab
