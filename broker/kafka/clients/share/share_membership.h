#pragma once

#include "broker/kafka/clients/consumer/consumer_core.h"
#include "broker/kafka/clients/consumer/membership.h"

namespace lab {

/// The consumer's side of a share group's membership. It sends heartbeats, and takes the partitions in their
/// answers at once: there is nothing to commit or revoke first.
/// Kafka: ShareMembershipManager and ShareHeartbeatRequestManager (KIP-932).
class ShareMembership {
public:
    explicit ShareMembership(const GroupId& group) : identity_{.group = group, .generation = kJoinEpoch} {}

    void resume(ClientContext& context, ConsumerCore& core, const InitialMembership& initial);
    /// A member that has left for polling too late joins again.
    void onPoll() { hasLeft_ = false; }
    /// `leftPollAt` is when poll() last returned. It is empty while the application is inside poll().
    void run(ClientContext& context, ConsumerCore& core, std::optional<Instant> leftPollAt);
    void handle(ClientContext& context, ConsumerCore& core, CorrelationId request,
                const ShareGroupHeartbeatResponse& response);
    /// Tells the coordinator if one is known, and does not wait for the answer.
    void leave(ClientContext& context, ConsumerCore& core, LeaveReason reason);

    const MemberIdentity& identity() const { return identity_; }
    bool isStable() const { return identity_.generation > kJoinEpoch; }

private:
    void sendHeartbeat(ClientContext& context, ConsumerCore& core, Connection coordinator);
    /// The member keeps its id, and joins again with the same one.
    void dropOut(ClientContext& context, ConsumerCore& core);

    MemberIdentity identity_;
    bool hasLeft_ = false;
    std::optional<CorrelationId> awaited_;
    Instant nextBeat_;
    /// The subscription that was last sent. While this is empty, the next heartbeat sends it again.
    std::optional<std::vector<TopicId>> sentTopics_;
};

} // namespace lab
