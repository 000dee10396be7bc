#pragma once

#include "broker/core/group_type.h"
#include "broker/kafka/protocol/messages.h"

#include <optional>
#include <string>

namespace lab {

/// What the coordinator knows of a member in any type of group. The process behind it may be long dead.
struct GroupMember {
    MemberId id;
    NodeId node;
    /// Only a static member has one (KIP-345).
    std::optional<std::string> instanceId;
    std::string clientId;
    Duration sessionTimeout{};
    Duration rebalanceTimeout{};
    Partitions assignment;
    Instant sessionEnds = kNever;
};

/// How far a member has come towards its target assignment. Its partitions are sorted.
/// Kafka: MemberState and the epochs of ConsumerGroupMember (KIP-848).
struct Reconciliation {
    /// The numbers are those that Kafka stores in __consumer_offsets.
    enum class State : std::int8_t {
        Stable = 0,
        /// The member has been told to revoke partitions, and has not yet acknowledged that it has.
        UnrevokedPartitions = 1,
        /// The member waits for other members to revoke partitions of its target assignment.
        UnreleasedPartitions = 2,
    };

    Generation epoch = kJoinEpoch;
    Generation previousEpoch = kJoinEpoch;
    State state = State::Stable;
    Partitions revoking;

    bool operator==(const Reconciliation&) const = default;
};

/// A member as observers see it, in any type of group. Fields that do not apply to the type keep their
/// defaults.
struct MemberStatus : GroupMember {
    /// The protocol that the member speaks. A KIP-848 group may also have classic members.
    GroupType protocol = GroupType::Classic;
    bool isLeader = false;
    /// The coordinator has the member's JoinGroup for the rebalance under way.
    bool hasJoined = false;
    /// The coordinator is holding back the answer to the member's JoinGroup or SyncGroup.
    bool isWaiting = false;
    bool isSessionRunning = true;
    /// The process that joined as this member (KIP-848). It is set until the member's next heartbeat, as the
    /// process may not know its member id before then.
    std::optional<Incarnation> joiningProcess;
    Partitions target;
    std::optional<Reconciliation> reconciliation;

    /// The partitions that the member has been told to revoke, and has not yet acknowledged.
    Partitions revoking() const { return reconciliation ? reconciliation->revoking : Partitions(); }
};

} // namespace lab
