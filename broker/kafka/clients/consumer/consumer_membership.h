#pragma once

#include "broker/kafka/clients/consumer/membership.h"

namespace lab {

/// The consumer's side of KIP-848's protocol. The member does not compute the assignment: it sends
/// heartbeats, adopts the assignment in their answers, and acknowledges it.
/// Kafka: ConsumerMembershipManager and ConsumerHeartbeatRequestManager (KIP-848).
class ConsumerMembership final : public Membership {
public:
    explicit ConsumerMembership(const ConsumerCore& core) : Membership(core) {
        identity_.generation = kJoinEpoch;
    }

    void resume(ClientContext& context, ConsumerCore& core, const InitialMembership& initial) override;
    bool poll(ClientContext& context, ConsumerCore& core, Committer& committer) override;
    void runInBackground(ClientContext& context, ConsumerCore& core,
                         std::optional<Instant> leftPollAt) override;
    void handle(ClientContext& context, ConsumerCore& core, Response& response) override;
    void leave(ClientContext& context, ConsumerCore& core, LeaveReason reason) override;
    bool isStable() const override { return identity_.generation > kJoinEpoch; }
    std::variant<MemberIdentity, ErrorCode> identityForCommit() const override;
    void onCommitRefused(ClientContext& context, ConsumerCore& core, CorrelationId request,
                         ErrorCode error) override;

private:
    void reconcile(ClientContext& context, ConsumerCore& core, Committer& committer);
    void sendHeartbeat(ClientContext& context, ConsumerCore& core, Connection coordinator);
    void onFailure(ClientContext& context, ConsumerCore& core, ErrorCode error);
    void dropOut();

    /// The member has been fenced or has left. It sends no heartbeats until poll() has told the application.
    bool isOut_ = false;
    std::optional<CorrelationId> awaited_;
    Instant nextBeat_;

    // An assignment passes through these three in turn: received in a heartbeat's answer, being applied by
    // poll(), and applied.
    std::optional<Partitions> received_;
    std::optional<Partitions> reconciling_;
    std::optional<Partitions> reconciled_;
    /// The application has been told of `reconciling_`, which is acknowledged once its callbacks return.
    bool hasCalledBack_ = false;
    bool owesAcknowledgement_ = false;
    /// The subscription that was last sent to the coordinator. While this is empty, the next heartbeat sends
    /// all its fields, and not only those that have changed.
    std::optional<std::vector<TopicId>> sentTopics_;
};

} // namespace lab
