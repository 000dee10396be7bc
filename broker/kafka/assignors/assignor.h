#pragma once

#include "broker/core/group_type.h"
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

/// What the group's leader knows when it makes the assignment.
struct AssignorInput {
    /// Indexed by TopicId.
    std::vector<AssignorTopic> topics;
    std::vector<AssignorMember> members;
};

/// The partitions of each member, in the order of AssignorInput::members.
using Assignment = std::vector<Partitions>;

/// How partitions change hands in a rebalance.
enum class RebalanceProtocol {
    /// Members give up everything before they join.
    Eager,
    /// Members keep reading, and give up only what the assignment takes from them.
    Cooperative,
    /// The coordinator moves each member towards its target on its own, with no phase that all take part in.
    Reconciling,
};

/// What a member of a classic group presents to the assignor as `owned`.
enum class Claims {
    /// What it holds while joining, which is nothing under the eager protocol.
    Held,
    /// Its previous assignment.
    Remembered,
    /// What the user has told it to ask for.
    Pinned,
};

/// A partition assignment strategy. Assignors have no state, so worlds and threads share them.
struct Assignor {
    std::string_view name;
    std::string_view javaClass;
    /// For one that runs on the broker, its name in group.remote.assignor.
    std::string_view remoteName;
    RebalanceProtocol protocol = RebalanceProtocol::Eager;
    Claims claims = Claims::Held;
    Assignment (*assign)(const AssignorInput& input) = nullptr;

    /// The type of group that it can be used in.
    GroupType groupType() const { return remoteName.empty() ? GroupType::Classic : GroupType::Consumer; }
};

/// An assignment, with what it was made from.
struct AssignorResult {
    /// Null, and the rest empty, if a real client made it.

    const Assignor* strategy = nullptr;
    AssignorInput input;
    Assignment assignment;
};

/// Kafka's own six, and then the others.
std::span<const Assignor> assignors();
std::span<const Assignor> kafkaAssignors();

/// A constant of this type adds an assignor to the program; see docs/assignors.md.
struct AssignorRegistration {
    explicit AssignorRegistration(const Assignor& assignor);
};

/// By its name in group.remote.assignor, where none stands for the brokers' default. Null if there is none.
const Assignor* findRemoteAssignor(std::string_view name);

/// By short name or Java class name; null if there is none.
const Assignor* findAssignor(std::string_view name);

/// A client is cooperative only if every strategy that it lists is.
RebalanceProtocol protocolOf(std::span<const Assignor* const> strategies);

} // namespace lab
