#pragma once

#include "broker/kafka/protocol/messages.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lab {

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

/// A member as its coordinator knows it. The process behind it may be long dead.
struct GroupMember {
    MemberId id;
    NodeId node;
    std::optional<std::string> instanceId;
    std::string clientId;
    Duration sessionTimeout{};
    Duration rebalanceTimeout{};
    /// A KIP-848 member has one, named after the assignor that it prefers.
    std::vector<GroupProtocol> protocols;
    Partitions assignment;
    Instant sessionEnds = kNever;

    // Only under KIP-848.
    Partitions target;
    Reconciliation reconciliation;
    /// When it is removed unless it has given up what it is revoking.
    Instant revocationEnds = kNever;
    /// For observers: the process that joined, until that has shown that it knows its id.
    std::optional<Incarnation> joiner;

    // Only under the classic protocol.
    /// Until its first join phase ends.
    bool isNew = true;
    bool owesSync = false;
    /// Its assignment, if a real leader wrote that.
    NullableBytes verbatimAssignment;
    /// The JoinGroup or SyncGroup whose answer is being held back.
    std::optional<ReplyTo> heldJoin;
    std::optional<ReplyTo> heldSync;

    /// Null if the member does not offer the protocol.
    const Subscription* subscriptionFor(const std::string& protocol) const;

    /// A member that waits for the coordinator cannot send heartbeats, so its session stands still.
    bool isSessionRunning() const { return isNew || (!heldJoin && !heldSync); }
};

/// The members of one group, with the tallies that would otherwise cost a pass over all of them for each
/// join.
class GroupMembers {
public:
    using ById = std::map<MemberId, GroupMember>;

    GroupMember* find(const MemberId& id);
    const GroupMember* find(const MemberId& id) const;
    GroupMember* findStatic(const std::optional<std::string>& instanceId);

    GroupMember& add(GroupMember member);
    GroupMember remove(const MemberId& id);
    /// Takes over what a JoinGroup says about the member.
    void update(GroupMember& member, const JoinGroupRequest& request);
    void setProtocols(GroupMember& member, std::vector<GroupProtocol> protocols);

    void holdJoin(GroupMember& member, const ReplyTo& replyTo);
    std::optional<ReplyTo> releaseJoin(GroupMember& member);
    std::size_t joinedCount() const { return joined_; }

    /// Whether one of these is offered by every member.
    bool shareOneOf(const std::vector<GroupProtocol>& protocols) const;
    /// Each member votes for its favourite among the protocols that all offer; `chair` breaks a tie.
    std::string vote(const GroupMember& chair) const;
    /// The name that most members give; empty if none gives any.
    std::string mostOffered() const;
    Duration longestRebalanceTimeout() const;

    std::size_t size() const { return members_.size(); }
    bool empty() const { return members_.empty(); }
    ById::iterator begin() { return members_.begin(); }
    ById::iterator end() { return members_.end(); }
    ById::const_iterator begin() const { return members_.begin(); }
    ById::const_iterator end() const { return members_.end(); }

private:
    bool isOfferedByAll(const GroupProtocol& protocol) const;
    void countOffers(const GroupMember& member, std::ptrdiff_t change);

    ById members_;
    std::map<std::string, MemberId> staticMembers_;
    std::map<std::string, std::ptrdiff_t> offers_;
    std::size_t joined_ = 0;
};

} // namespace lab
