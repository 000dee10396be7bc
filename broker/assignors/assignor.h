#pragma once

#include "broker/core/ids.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

struct AssignorTopic {
    std::string name;
    /// Zero for a topic that does not exist.
    std::int32_t partitions = 0;
};

struct AssignorMember {
    MemberId id;
    std::optional<std::string> instanceId;
    /// Without repeats.
    std::vector<TopicId> topics;
    /// What the member claims, and the generation in which it got that.
    Partitions owned;
    Generation generation = kNoGeneration;
};

/// What the group's leader knows when it makes the plan.
struct AssignorInput {
    /// Indexed by TopicId.
    std::vector<AssignorTopic> topics;
    std::vector<AssignorMember> members;
};

/// The partitions of each member, in the order of AssignorInput::members.
using Assignment = std::vector<Partitions>;

enum class RebalanceProtocol {
    /// Members give up everything before they join.
    Eager,
    /// Members keep reading, and give up only what the plan takes from them.
    Cooperative,
};

/// A partition assignment strategy. Assignors have no state, so worlds and threads share them.
struct Assignor {
    std::string_view name;
    std::string_view javaClass;
    RebalanceProtocol protocol = RebalanceProtocol::Eager;
    /// Whether members claim their previous assignment rather than what they hold while joining,
    /// which is nothing under the eager protocol.
    bool remembersAssignment = false;
    Assignment (*assign)(const AssignorInput& input) = nullptr;
};

std::span<const Assignor> assignors();

/// By short name or Java class name; null if there is none.
const Assignor* findAssignor(std::string_view name);

/// A client is cooperative only if every strategy that it lists is.
RebalanceProtocol protocolOf(std::span<const Assignor* const> strategies);

} // namespace lab
