#pragma once

#include "broker/kafka/assignors/assignor.h"

#include <vector>

namespace lab {

/// An index into AssignorInput::members. A "line" is a list of these: the members in the order in which an
/// assignor serves them. A member's "place" is its position in the line.
using MemberIndex = std::size_t;

std::vector<MemberIndex> membersById(const AssignorInput& input);

/// Orders static members first, by instance id, so that a restart does not change their order. The other
/// members follow by member id. Kafka: AbstractPartitionAssignor.MemberInfo (KIP-345).
std::vector<MemberIndex> staticMembersFirst(const AssignorInput& input);

/// A topic that exists and that somebody subscribes to.
struct SubscribedTopic {
    TopicId id;
    std::int32_t partitions = 0;
    /// The subscribers' positions in the `line` that was given to subscribedTopics(), ascending.
    std::vector<std::size_t> subscribers;
};

/// The topics to assign, sorted by name. `line` lists the members in the order in which the assignor serves
/// them.
std::vector<SubscribedTopic> subscribedTopics(const AssignorInput& input,
                                              const std::vector<MemberIndex>& line);

/// The topics to assign, sorted by name, when all members have the same subscription. `subscribers` is left
/// empty.
std::vector<SubscribedTopic> commonTopics(const AssignorInput& input);

/// Reserves room for an even share in each member's list, which saves a large group most reallocations.
Assignment emptyAssignment(std::size_t members, const std::vector<SubscribedTopic>& topics);

} // namespace lab
