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
    /// The topics that the member subscribes to, without duplicates.
    std::vector<TopicId> topics;
    /// The partitions that the member claims to own, and the generation in which it got them.
    Partitions owned;
    Generation generation = kNoGeneration;
};

/// What an assignor is given to work from, by a classic group's leader or by the coordinator (KIP-848).
struct AssignorInput {
    /// Indexed by TopicId.
    std::vector<AssignorTopic> topics;
    std::vector<AssignorMember> members;
};

/// The partitions of each member, in the order of AssignorInput::members.
using Assignment = std::vector<Partitions>;

/// How partitions change hands in a rebalance.
enum class RebalanceProtocol {
    /// Members give up all their partitions before they join.
    Eager,
    /// Members keep reading, and give up only the partitions that the new assignment takes from them
    /// (KIP-429).
    Cooperative,
    /// The coordinator moves each member towards its target assignment separately, with no phase that all
    /// members take part in (KIP-848).
    Reconciling,
};

/// What a member of a classic group presents to the assignor as `owned`.
enum class Claims {
    /// The partitions that the member holds while joining, which are none under the eager protocol.
    Held,
    /// The member's previous assignment.
    Remembered,
    /// The partitions that the user has pinned to the member, for the manual assignor.
    Pinned,
};

/// A partition assignment strategy. Assignors have no state, so worlds and threads share them.
/// Kafka: ConsumerPartitionAssignor, and on the broker ConsumerGroupPartitionAssignor (KIP-848).
struct Assignor {
    std::string_view name;
    std::string_view javaClass;
    /// The assignor's name in group.remote.assignor. Empty unless the assignor runs on the broker.
    std::string_view remoteName;
    RebalanceProtocol protocol = RebalanceProtocol::Eager;
    Claims claims = Claims::Held;
    Assignment (*assign)(const AssignorInput& input) = nullptr;

    /// The type of group that the assignor can be used in.
    GroupType groupType() const { return remoteName.empty() ? GroupType::Classic : GroupType::Consumer; }
};

/// An assignment, with what it was made from.
struct AssignorResult {
    /// Null if a real client made the assignment. The other fields are then empty.

    const Assignor* strategy = nullptr;
    AssignorInput input;
    Assignment assignment;
};

/// All assignors: first Kafka's own six, then those added with an AssignorRegistration.
std::span<const Assignor> assignors();
std::span<const Assignor> kafkaAssignors();

/// A constant of this type adds an assignor to the program; see docs/assignors.md.
struct AssignorRegistration {
    explicit AssignorRegistration(const Assignor& assignor);
};

/// Finds a broker-side assignor by its name in group.remote.assignor, or returns null. An empty name gives
/// the brokers' default.
const Assignor* findRemoteAssignor(std::string_view name);

/// Finds an assignor by its short name or its Java class name, or returns null.
const Assignor* findAssignor(std::string_view name);

/// A client is cooperative only if every strategy that it lists is.
RebalanceProtocol protocolOf(std::span<const Assignor* const> strategies);

} // namespace lab
