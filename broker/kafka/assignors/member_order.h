#pragma once

#include "broker/kafka/assignors/assignor.h"

#include <vector>

namespace lab {

/// A position in AssignorInput::members.
using MemberIndex = std::size_t;

std::vector<MemberIndex> membersById(const AssignorInput& input);

/// Static members first, by instance id, so that a restart does not change their place.
std::vector<MemberIndex> staticMembersFirst(const AssignorInput& input);

/// A topic that exists and that somebody subscribes to.
struct SubscribedTopic {
    TopicId id;
    std::int32_t partitions = 0;
    /// Places in the line, ascending.
    std::vector<std::size_t> subscribers;
};

/// The topics to assign, by name.
std::vector<SubscribedTopic> subscribedTopics(const AssignorInput& input,
                                              const std::vector<MemberIndex>& line);

/// The same without their subscribers, for members who all subscribe as the first one does.
std::vector<SubscribedTopic> commonTopics(const AssignorInput& input);

/// With room for an even share in each member's list, which spares a large group most of the copying.
Assignment emptyAssignment(std::size_t members, const std::vector<SubscribedTopic>& topics);

} // namespace lab
