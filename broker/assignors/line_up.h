#pragma once

#include "broker/assignors/assignor.h"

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

} // namespace lab
