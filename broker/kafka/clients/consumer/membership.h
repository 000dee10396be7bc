#pragma once

#include "broker/kafka/clients/consumer/consumer_core.h"

namespace lab {

class Committer;

/// The state of a consumer that is already a member of its group when the run starts.
struct InitialMembership {
    MemberId member;
    /// The member's partitions, sorted.
    Partitions owned;
    SharedImage image;
    /// The topics that anybody in the group subscribes to. It is set only for the leader of a classic group.
    std::optional<std::vector<TopicId>> ledTopics;
};

/// The generation or member epoch of a consumer that is already a member when the run starts.
inline constexpr Generation kInitialGeneration{1};

/// The consumer's side of a rebalance protocol, with the application's rebalance callbacks.
/// Kafka: ConsumerCoordinator, or ConsumerMembershipManager (KIP-848).
///
/// Answers may come at any time, but partitions change hands only inside poll().
class Membership {
public:
    virtual ~Membership() = default;

    virtual void resume(ClientContext& context, ConsumerCore& core, const InitialMembership& initial) = 0;
    /// The protocol's part of poll(). Returns whether poll() may go on to auto-commit and to find positions.
    virtual bool poll(ClientContext& context, ConsumerCore& core, Committer& committer) = 0;
    /// `leftPollAt` is when poll() last returned. It is empty while the application is inside poll().
    virtual void runInBackground(ClientContext& context, ConsumerCore& core,
                                 std::optional<Instant> leftPollAt) = 0;
    /// Handles the responses of this rebalance protocol, and ignores all others.
    virtual void handle(ClientContext& context, ConsumerCore& core, Response& response) = 0;
    /// Leaves the group. It tells the coordinator if one is known, and does not wait for the answer.
    virtual void leave(ClientContext& context, ConsumerCore& core, LeaveReason reason) = 0;

    /// Whether the member has a generation or epoch, and is not in the middle of joining.
    virtual bool isStable() const = 0;
    /// The identity to put in an OffsetCommit, or else the error with which the commit fails before it is
    /// sent.
    virtual std::variant<MemberIdentity, ErrorCode> identityForCommit() const = 0;
    virtual void onCommitRefused(ClientContext& context, ConsumerCore& core, CorrelationId request,
                                 ErrorCode error) = 0;

    const MemberIdentity& identity() const { return identity_; }
    /// Gives up all partitions, and tells the application's rebalance listener that they are revoked or lost.
    void revokeAll(ClientContext& context, ConsumerCore& core) const;

protected:
    explicit Membership(const ConsumerCore& core)
        : identity_{.group = core.group, .instanceId = core.config.instanceId} {}
    Membership(const Membership&) = default;
    Membership& operator=(const Membership&) = default;

    /// Revokes the partitions that are not in `assignment`, which must be sorted, and adds the new ones.
    /// Returns whether any were revoked.
    bool changeTo(ClientContext& context, ConsumerCore& core, const Partitions& assignment) const;
    void callBack(ClientContext& context, ConsumerCore& core, RebalanceCallback callback,
                  Partitions partitions) const;

    MemberIdentity identity_;
};

} // namespace lab
