#pragma once

#include "broker/protocol/data_messages.h"
#include "broker/protocol/group_messages.h"

#include <variant>

namespace lab {

using RequestBody =
    std::variant<MetadataRequest, UpdateMetadataRequest, InitProducerIdRequest, ProduceRequest, FetchRequest,
                 ListOffsetsRequest, FindCoordinatorRequest, JoinGroupRequest, SyncGroupRequest,
                 HeartbeatRequest, LeaveGroupRequest, OffsetCommitRequest, OffsetFetchRequest>;

using ResponseBody =
    std::variant<MetadataResponse, InitProducerIdResponse, ProduceResponse, FetchResponse,
                 ListOffsetsResponse, FindCoordinatorResponse, JoinGroupResponse, SyncGroupResponse,
                 HeartbeatResponse, LeaveGroupResponse, OffsetCommitResponse, OffsetFetchResponse>;

/// Counts the lives of a node, so that nothing meant for one process reaches its successor.
using Incarnation = Id<struct IncarnationTag>;

/// Where the answer to a request goes. A broker keeps it for as long as it holds the answer back.
struct ReplyTo {
    NodeId node;
    Incarnation incarnation;
    CorrelationId correlation;

    bool operator==(const ReplyTo&) const = default;
};

struct Request {
    ReplyTo replyTo;
    RequestBody body;
};

struct Response {
    NodeId from;
    CorrelationId correlation;
    ResponseBody body;
};

} // namespace lab
