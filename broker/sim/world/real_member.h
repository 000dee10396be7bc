#pragma once

#include "broker/kafka/assignors/assignor.h"
#include "broker/kafka/node/context.h"
#include "broker/runtime/process.h"
#include "broker/sim/world/journal.h"

namespace lab {

/// A real consumer, as far as its requests and their answers show it. It reports what a simulated one would.
class RealMember {
public:
    RealMember(NodeId node, std::string clientId) : node_(node), clientId_(std::move(clientId)) {}

    /// Another consumer takes the name, or the same one starts over.
    void start(Context& context, const std::string& clientId, const MemberIdentity& identity);
    /// For its requests to its coordinator.
    void onRequest(Context& context, const input::Requested& requested);
    void onResponse(Context& context, const ResponseBody& response);
    /// Takes these for records that it has processed.
    void onFetched(Context& context, const RecordRun& records);
    /// `isGone` unless the connection's end has another likely cause than the consumer's.
    void onDisconnected(Context& context, ConnectionId connection, bool isGone);
    /// All its connections are closed for good.
    void onEnded(Context& context);

    /// Nothing on the wire ties a fetch to a member, so this goes by client id and partitions.
    bool mayHaveSent(const input::Requested& requested, const FetchRequest& fetch) const;
    void onFetch(const input::Requested& requested, const FetchRequest& fetch);
    bool fetchesOn(BrokerId broker, ConnectionId connection) const;

    NodeId node() const { return node_; }
    const std::string& clientId() const { return clientId_; }
    const MemberIdentity& identity() const { return identity_; }
    const Process& process() const { return process_; }
    /// To its coordinator.
    std::optional<ConnectionId> connection() const { return connection_; }
    GroupType groupType() const { return groupType_; }
    RebalanceProtocol protocol() const { return protocol_; }
    const std::vector<TopicId>& topics() const { return topics_; }
    /// Sorted.
    const Partitions& owned() const { return owned_; }
    /// Where it last fetched.
    std::optional<Offset> position(TopicPartition partition) const;
    bool isJoining() const { return isJoining_; }
    ErrorCode lastError() const { return lastError_; }
    /// Whether the coordinator may be about to make it a member.
    bool isExpected(Instant now) const { return (isJoining_ && connection_) || now < idLapses_; }

private:
    void onRequest(Context& context, const JoinGroupRequest& request);
    void onRequest(Context& context, const ConsumerGroupHeartbeatRequest& request);
    void onResponse(Context& context, const JoinGroupResponse& response);
    void onResponse(Context& context, const SyncGroupResponse& response);
    void onResponse(Context& context, const ConsumerGroupHeartbeatResponse& response);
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
    bool isJoining_ = false;
    Duration sessionTimeout_{};
    /// Of an id that it has been handed, and has not joined with.
    Instant idLapses_;
    ErrorCode lastError_ = ErrorCode::None;
};

} // namespace lab
