#pragma once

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

/// Under KIP-848, how far a member has come towards its target. Its lists are sorted.
struct Reconciliation {
    /// With the numbers that Kafka stores.
    enum class State : std::int8_t {
        Stable = 0,
        /// It has been told to give partitions up, and has not said that it has.
        UnrevokedPartitions = 1,
        /// It waits for others to give up partitions of its target.
        UnreleasedPartitions = 2,
    };

    Generation epoch = kJoinEpoch;
    Generation previousEpoch = kJoinEpoch;
    State state = State::Stable;
    Partitions revoking;

    bool operator==(const Reconciliation&) const = default;
};

/// A member as observers see it, whatever the type of its group. A type leaves alone what it does not have.
struct MemberStatus : GroupMember {
    bool isLeader = false;
    /// Its JoinGroup is in, for the rebalance under way.
    bool hasJoined = false;
    /// The coordinator is holding back an answer to it.
    bool isWaiting = false;
    bool isSessionRunning = true;
    /// The process that joined, for as long as that may not know its member id.
    std::optional<Incarnation> joiner;
    Partitions target;
    std::optional<Reconciliation> reconciliation;

    /// What it has been told to give up, and has not yet said that it has.
    Partitions revoking() const { return reconciliation ? reconciliation->revoking : Partitions(); }
};

} // namespace lab
