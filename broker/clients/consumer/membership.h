#pragma once

#include "broker/clients/consumer/group_leader.h"

#include <optional>

namespace lab {

/// The consumer's side of the classic rebalance protocol, with the application's rebalance callbacks.
///
/// Answers may come at any time, but partitions change hands only inside poll().
class Membership {
public:
    enum class State {
        Unjoined,
        /// JoinGroup is out, and no heartbeats are sent.
        PreparingRebalance,
        /// It has a generation, and waits for its share of the plan.
        CompletingRebalance,
        Stable,
    };

    explicit Membership(const ConsumerCore& core)
        : identity_{.group = core.group, .instanceId = core.config.instanceId} {}

    // The steps of a rebalance, which poll() takes in this order.
    bool needsRejoin(const ConsumerCore& core);
    bool needsJoinPrepare() const { return needsJoinPrepare_; }
    void prepareJoin(ClientContext& context, ConsumerCore& core);
    /// True when the new assignment has been taken up.
    bool advanceJoin(ClientContext& context, ConsumerCore& core);

    void handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
                JoinGroupResponse& response);
    void handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
                SyncGroupResponse& response);

    void requestRejoin() { rejoinNeeded_ = true; }
    /// For UNKNOWN_MEMBER_ID and the like: the group has gone on without this member.
    void resetGeneration(const ConsumerCore& core, ErrorCode error);
    /// Calls the application back for everything that it holds.
    void giveUpAll(ClientContext& context, ConsumerCore& core);
    /// Returns whether a LeaveGroup went out. A static member never sends one.
    bool leave(ClientContext& context, ConsumerCore& core, LeaveReason reason);

    State state() const { return state_; }
    bool isRebalancing() const {
        return state_ == State::PreparingRebalance || state_ == State::CompletingRebalance;
    }
    const MemberIdentity& identity() const { return identity_; }
    /// Whether the member has had the same generation ever since it sent that request.
    bool isGenerationOf(CorrelationId request) const { return request >= generationSince_; }
    /// When the member last joined a generation.
    Instant joinedAt() const { return joinedAt_; }

private:
    void sendJoin(ClientContext& context, ConsumerCore& core, Connection coordinator);
    void enterGeneration(ClientContext& context, ConsumerCore& core, const JoinGroupResponse& joined);
    void sendSync(ClientContext& context, ConsumerCore& core, Connection coordinator,
                  const JoinGroupResponse& joined);
    void takeUp(ClientContext& context, ConsumerCore& core, Partitions assignment);
    void onJoinFailed(ClientContext& context, ConsumerCore& core, ErrorCode error);
    void callBack(ClientContext& context, RebalanceCallback callback, Partitions partitions) const;

    MemberIdentity identity_;
    State state_ = State::Unjoined;
    CorrelationId generationSince_;
    Instant joinedAt_;
    bool rejoinNeeded_ = true;
    bool needsJoinPrepare_ = true;
    Instant retryAt_;
    std::vector<TopicId> joinedTopics_;

    // A join under way is at exactly one of these three points.
    std::optional<CorrelationId> awaited_;
    std::optional<JoinGroupResponse> joined_;
    std::optional<Partitions> synced_;

    std::optional<GroupLeader> leader_;
    std::optional<Subscription::Memory> lastAssignment_;
};

} // namespace lab
