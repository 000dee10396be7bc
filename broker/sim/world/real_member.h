#pragma once

#include "broker/kafka/assignors/assignor.h"
#include "broker/kafka/node/context.h"
#include "broker/runtime/process.h"
#include "broker/sim/world/journal.h"

namespace lab {

/// A real consumer's state, as far as it can be inferred from its requests and their answers. It reports the
/// same events as a simulated consumer.
class RealMember {
public:
    RealMember(NodeId node, std::string clientId) : node_(node), clientId_(std::move(clientId)) {}

    /// Resets the state, when a new consumer takes this node's name or the same consumer joins afresh.
    void start(Context& context, const std::string& clientId, const MemberIdentity& identity);
    /// Follows a request that the consumer sends to its coordinator.
    void onRequest(Context& context, const input::Requested& requested);
    void onResponse(Context& context, const ResponseBody& response);
    /// Counts fetched records as processed, since the simulator cannot see what a real application does with
    /// them.
    void onFetched(Context& context, const RecordRun& records);
    /// `isGone` is true if the likely reason for the disconnect is that the consumer's process has died.
    void onDisconnected(Context& context, ConnectionId connection, bool isGone);
    /// The run has stopped serving real clients, so the consumer counts as killed.
    void onEnded(Context& context);

    /// Whether the fetch could be this member's. Nothing on the wire ties a fetch to a member, so this goes
    /// by client id, connection and owned partitions.
    bool mayHaveSent(const input::Requested& requested, const FetchRequest& fetch) const;
    void onFetch(const input::Requested& requested, const FetchRequest& fetch);
    /// Notes the connection of a ShareFetch or ShareAcknowledge, which names its member.
    void onShareRequest(const input::Requested& requested);
    bool fetchesOn(BrokerId broker, ConnectionId connection) const;

    NodeId node() const { return node_; }
    const std::string& clientId() const { return clientId_; }
    const MemberIdentity& identity() const { return identity_; }
    const Process& process() const { return process_; }
    /// The consumer's connection to its coordinator, if it has one.
    std::optional<ConnectionId> connection() const { return connection_; }
    GroupType groupType() const { return groupType_; }
    RebalanceProtocol protocol() const { return protocol_; }
    const std::vector<TopicId>& topics() const { return topics_; }
    /// The partitions that the consumer owns, sorted.
    const Partitions& owned() const { return owned_; }
    /// The offset from which the consumer last fetched the partition.
    std::optional<Offset> position(TopicPartition partition) const;
    /// The isolation level of its last fetch.
    IsolationLevel isolation() const { return isolation_; }
    bool isJoining() const { return isJoining_; }
    ErrorCode lastError() const { return lastError_; }
    /// Whether the coordinator may be about to make the consumer a member.
    bool isExpected(Instant now) const { return (isJoining_ && connection_) || now < pendingIdExpiresAt_; }

private:
    void onRequest(Context& context, const JoinGroupRequest& request);
    void onRequest(Context& context, const ConsumerGroupHeartbeatRequest& request);
    void onRequest(Context& context, const ShareGroupHeartbeatRequest& request);
    void onResponse(Context& context, const JoinGroupResponse& response);
    void onResponse(Context& context, const SyncGroupResponse& response);
    void onResponse(Context& context, const ConsumerGroupHeartbeatResponse& response);
    void onResponse(Context& context, const ShareGroupHeartbeatResponse& response);
    void onError(Context& context, ErrorCode error);
    void close(Context& context);
    void keepOnly(Context& context, const Partitions& kept, RebalanceCallback callback);
    void gain(Context& context, Partitions gained);

    NodeId node_;
    std::string clientId_;
    MemberIdentity identity_;
    Process process_{ProcessState::NotStarted};
    std::optional<ConnectionId> connection_;
    std::map<BrokerId, ConnectionId> fetchConnections_;
    GroupType groupType_ = GroupType::Classic;
    RebalanceProtocol protocol_ = RebalanceProtocol::Eager;
    std::vector<TopicId> topics_;
    Partitions owned_;
    std::map<TopicPartition, Offset> positions_;
    IsolationLevel isolation_ = IsolationLevel::ReadUncommitted;
    bool isJoining_ = false;
    Duration sessionTimeout_{};
    /// When the member id that came with MEMBER_ID_REQUIRED expires, unless the consumer joins with it first.
    Instant pendingIdExpiresAt_;
    ErrorCode lastError_ = ErrorCode::None;
};

} // namespace lab
