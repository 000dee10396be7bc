#pragma once

#include "broker/kafka/protocol/admin_messages.h"
#include "broker/kafka/protocol/cluster_messages.h"
#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/protocol/group_messages.h"

#include <variant>

namespace lab {

/// What a broker answers while it serves clients.
using ClientRequest =
    std::variant<ApiVersionsRequest, MetadataRequest, InitProducerIdRequest, ProduceRequest, FetchRequest,
                 ListOffsetsRequest, FindCoordinatorRequest, JoinGroupRequest, SyncGroupRequest,
                 HeartbeatRequest, LeaveGroupRequest, ConsumerGroupHeartbeatRequest, OffsetCommitRequest,
                 OffsetFetchRequest, OffsetForLeaderEpochRequest, EnvelopeRequest, ListGroupsRequest,
                 DescribeGroupRequest, DeleteGroupRequest, OffsetDeleteRequest>;

using RequestBody =
    std::variant<ClientRequest, ControllerRequest, ForwardedRequest, UpdateMetadataRequest,
                 BrokerHeartbeatRequest, WatchNotification, ClaimControllerRequest, StoreMetadataRequest>;

using ResponseBody =
    std::variant<ApiVersionsResponse, MetadataResponse, InitProducerIdResponse, ProduceResponse,
                 FetchResponse, ListOffsetsResponse, FindCoordinatorResponse, JoinGroupResponse,
                 SyncGroupResponse, HeartbeatResponse, LeaveGroupResponse, ConsumerGroupHeartbeatResponse,
                 OffsetCommitResponse, OffsetFetchResponse, OffsetForLeaderEpochResponse, ControllerResponse,
                 ListGroupsResponse, DescribeGroupResponse, DeleteGroupResponse, OffsetDeleteResponse,
                 AlterPartitionResponse, StoreMetadataResponse>;

/// For a request whose sender does not wait for an answer.
inline constexpr CorrelationId kUnanswered{-1};

/// Where the answer to a request goes. A broker keeps it for as long as it holds the answer back.
struct ReplyTo {
    NodeId node;
    Incarnation incarnation;
    CorrelationId correlation;
    /// Empty for the messages to and from the controller, none of which a broker holds back.
    std::optional<ConnectionId> connection;

    bool operator==(const ReplyTo&) const = default;
};

struct Request {
    ReplyTo replyTo;
    RequestBody body;

    /// Null unless it is a client's request of that kind.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(std::get_if<ClientRequest>(&body));
    }

    /// A broker answers every request of a client but this one.
    bool isProduceWithoutAcks() const {
        const auto* produce = as<ProduceRequest>();
        return produce != nullptr && produce->acks == Acks::None;
    }
};

struct Response {
    NodeId from;
    CorrelationId correlation;
    ResponseBody body;
};

} // namespace lab
