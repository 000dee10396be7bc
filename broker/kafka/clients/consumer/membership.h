#pragma once

#include "broker/kafka/clients/consumer/consumer_core.h"

namespace lab {

class Committer;

/// How things stand for a consumer that is already a member when the run starts.
struct InitialMembership {
    MemberId member;
    /// Sorted.
    Partitions owned;
    SharedImage image;
    /// For the leader of a classic group, the topics of all its members.
    std::optional<std::vector<TopicId>> ledTopics;
};

/// The generation or epoch of such members.
inline constexpr Generation kInitialGeneration{1};

/// The consumer's side of a rebalance protocol, with the application's rebalance callbacks.
///
/// Answers may come at any time, but partitions change hands only inside poll().
class Membership {
public:
    virtual ~Membership() = default;

    virtual void resume(ClientContext& context, ConsumerCore& core, const InitialMembership& initial) = 0;
    /// The protocol's part of poll(). Returns whether that may go on to commit and to find positions.
    virtual bool poll(ClientContext& context, ConsumerCore& core, Committer& committer) = 0;
    /// `leftPollAt` is empty while the application is inside poll().
    virtual void runInBackground(ClientContext& context, ConsumerCore& core,
                                 std::optional<Instant> leftPollAt) = 0;
    /// Takes the answers of its own protocol, and passes over others.
    virtual void handle(ClientContext& context, ConsumerCore& core, Response& response) = 0;
    /// Tells the coordinator, if that is known, and does not wait for the answer.
    virtual void leave(ClientContext& context, ConsumerCore& core, LeaveReason reason) = 0;

    /// Whether the member has a generation or epoch, and is not in the middle of joining.
    virtual bool isStable() const = 0;
    /// Whom a commit claims to come from, or else the error with which it fails before it is even sent.
    virtual std::variant<MemberIdentity, ErrorCode> identityForCommit() const = 0;
    virtual void onCommitRefused(ClientContext& context, ConsumerCore& core, CorrelationId request,
                                 ErrorCode error) = 0;

    const MemberIdentity& identity() const { return identity_; }
    /// Calls the application back for everything that it holds.
    void giveUpAll(ClientContext& context, ConsumerCore& core) const;

protected:
    explicit Membership(const ConsumerCore& core)
        : identity_{.group = core.group, .instanceId = core.config.instanceId} {}
    Membership(const Membership&) = default;
    Membership& operator=(const Membership&) = default;

    /// Revokes what the sorted assignment lacks and takes up the rest. Returns whether anything was revoked.
    bool changeTo(ClientContext& context, ConsumerCore& core, const Partitions& assignment) const;
    void callBack(ClientContext& context, RebalanceCallback callback, Partitions partitions) const;

    MemberIdentity identity_;
};

} // namespace lab
