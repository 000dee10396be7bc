#pragma once

#include "broker/kafka/clients/consumer/group_leader.h"
#include "broker/kafka/clients/consumer/heartbeat_thread.h"
#include "broker/kafka/clients/consumer/membership.h"

#include <optional>

namespace lab {

/// The consumer's side of the classic rebalance protocol. Kafka: AbstractCoordinator and ConsumerCoordinator.
class ClassicMembership final : public Membership {
public:
    enum class State {
        Unjoined,
        /// The member has sent JoinGroup, and sends no heartbeats until it is answered.
        PreparingRebalance,
        /// The member has a generation, and waits for SyncGroup to bring its assignment.
        CompletingRebalance,
        Stable,
    };

    explicit ClassicMembership(const ConsumerCore& core) : Membership(core) {}

    void resume(ClientContext& context, ConsumerCore& core, const InitialMembership& initial) override;
    bool poll(ClientContext& context, ConsumerCore& core, Committer& committer) override;
    void runInBackground(ClientContext& context, ConsumerCore& core,
                         std::optional<Instant> leftPollAt) override;
    void handle(ClientContext& context, ConsumerCore& core, Response& response) override;
    /// A static member sends no LeaveGroup, so that it can restart without a rebalance (KIP-345).
    void leave(ClientContext& context, ConsumerCore& core, LeaveReason reason) override;
    bool isStable() const override { return state_ == State::Stable; }
    std::variant<MemberIdentity, ErrorCode> identityForCommit() const override;
    void onCommitRefused(ClientContext& context, ConsumerCore& core, CorrelationId request,
                         ErrorCode error) override;

    void requestRejoin() { rejoinNeeded_ = true; }
    /// Forgets the generation and prepares to join again, after leaving or after an error such as
    /// UNKNOWN_MEMBER_ID, which means that the group has gone on without this member.
    void resetGeneration(const ClientContext& context, ErrorCode error);
    State state() const { return state_; }
    /// Whether the member has had the same generation ever since it sent that request.
    bool isGenerationOf(CorrelationId request) const { return request >= generationSince_; }
    /// When the member last joined a generation.
    Instant joinedAt() const { return joinedAt_; }

private:
    // The steps of a rebalance, which poll() takes in this order.
    bool needsRejoin(const ConsumerCore& core);
    bool commitBeforeJoin(ClientContext& context, ConsumerCore& core, Committer& committer);
    void prepareJoin(ClientContext& context, ConsumerCore& core);
    /// Takes the next step of JoinGroup and SyncGroup. Returns true once SyncGroup's assignment has been
    /// handled.
    bool advanceJoin(ClientContext& context, ConsumerCore& core);

    void handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
                JoinGroupResponse& response);
    void handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
                SyncGroupResponse& response);
    void sendJoin(ClientContext& context, ConsumerCore& core, Connection coordinator);
    void enterGeneration(ClientContext& context, ConsumerCore& core, const JoinGroupResponse& joined);
    void sendSync(ClientContext& context, ConsumerCore& core, Connection coordinator,
                  const JoinGroupResponse& joined);
    void adoptAssignment(ClientContext& context, ConsumerCore& core, Partitions assignment);
    void onJoinFailed(ClientContext& context, ConsumerCore& core, ErrorCode error);

    HeartbeatThread heartbeat_;
    State state_ = State::Unjoined;
    CorrelationId generationSince_;
    Instant joinedAt_;
    bool rejoinNeeded_ = true;
    bool needsJoinPrepare_ = true;
    Instant retryAt_;
    std::vector<TopicId> joinedTopics_;
    Partitions joinedPins_;

    // During a join exactly one of these is set: the request that awaits its answer, the result of JoinGroup,
    // or the assignment from SyncGroup.
    std::optional<CorrelationId> awaited_;
    std::optional<JoinGroupResponse> joined_;
    std::optional<Partitions> synced_;

    std::optional<GroupLeader> leader_;
    std::optional<Subscription::Memory> lastAssignment_;
};

} // namespace lab
