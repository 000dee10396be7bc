#pragma once

#include "broker/core/variants.h"
#include "broker/kafka/protocol/cluster_messages.h"
#include "broker/kafka/protocol/config_messages.h"
#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/protocol/group_admin_messages.h"
#include "broker/kafka/protocol/group_messages.h"
#include "broker/kafka/protocol/log_admin_messages.h"
#include "broker/kafka/protocol/share_messages.h"
#include "broker/kafka/protocol/share_state_messages.h"
#include "broker/kafka/protocol/topic_admin_messages.h"
#include "broker/kafka/protocol/transaction_admin_messages.h"
#include "broker/kafka/protocol/transaction_messages.h"

#include <stdexcept>
#include <variant>

namespace lab {

// Every message describes itself. A request has the name of its API as kApi, and names its `Response`, which
// begins with an error code. A message with further fields has a describe(), which passes on each field under
// Kafka's name for it:
//
//     fields("SessionTimeoutMs", sessionTimeout);
//     fields(partition, "BaseOffset ", offset);
//
// The Protocol view and the transcripts of the tests are generated from these descriptions.
// Kafka: ApiKeys and ApiMessage.

// Each request is listed once here, under the part of the cluster that serves it. That part needs a handler
// for the request, or the build fails.

/// The broker answers these from its metadata and its settings.
using BrokerRequest = std::variant<ApiVersionsRequest, MetadataRequest, FindCoordinatorRequest,
                                   DescribeConfigsRequest, ListConfigResourcesRequest>;
using ReplicaManagerRequest =
    std::variant<ProduceRequest, FetchRequest, ListOffsetsRequest, OffsetForLeaderEpochRequest,
                 WriteTxnMarkersRequest, DeleteRecordsRequest, DescribeLogDirsRequest,
                 DescribeProducersRequest>;
/// These say which member of a group they come from.
using MemberRequest =
    std::variant<JoinGroupRequest, SyncGroupRequest, HeartbeatRequest, LeaveGroupRequest,
                 ConsumerGroupHeartbeatRequest, ShareGroupHeartbeatRequest, OffsetCommitRequest>;
using GroupCoordinatorRequest =
    Joined<MemberRequest,
           std::variant<TxnOffsetCommitRequest, OffsetFetchRequest, ListGroupsRequest, DescribeGroupRequest,
                        DeleteGroupRequest, OffsetDeleteRequest, DescribeShareOffsetsRequest,
                        AlterShareOffsetsRequest, DeleteShareOffsetsRequest>>;
using TransactionCoordinatorRequest =
    std::variant<InitProducerIdRequest, AddPartitionsToTxnRequest, AddOffsetsToTxnRequest, EndTxnRequest,
                 ListTransactionsRequest, DescribeTransactionRequest>;
using SharePartitionRequest = std::variant<ShareFetchRequest, ShareAcknowledgeRequest>;
/// The clients that send these are other brokers.
using ShareCoordinatorRequest =
    std::variant<InitializeShareStateRequest, ReadShareStateRequest, ReadShareSummaryRequest,
                 WriteShareStateRequest, DeleteShareStateRequest>;
/// A broker forwards these to the controller, which answers the client (KIP-590).
using ForwardedRequest =
    std::variant<CreateTopicRequest, DeleteTopicRequest, CreatePartitionsRequest, AlterReassignmentsRequest,
                 ListReassignmentsRequest, ElectLeadersRequest, AlterConfigsRequest, DescribeQuorumRequest>;

/// All that a client may send to a broker.
using ClientRequest =
    Joined<BrokerRequest, ReplicaManagerRequest, GroupCoordinatorRequest, TransactionCoordinatorRequest,
           SharePartitionRequest, ShareCoordinatorRequest, ForwardedRequest>;
/// All that a broker may send to the controller, whether the controller is the KRaft quorum or a broker.
using ControllerRequest =
    Joined<std::variant<AlterPartitionRequest, AutoCreateTopicsRequest>, ForwardedRequest>;
/// Only ZooKeeper takes these.
using ZooKeeperRequest = std::variant<ClaimControllerRequest, StoreMetadataRequest>;

using RequestBody = std::variant<ClientRequest, ControllerRequest, ZooKeeperRequest, BrokerHeartbeatRequest,
                                 UpdateMetadataRequest, WatchNotification>;

namespace detail {

template <typename... Requests>
std::variant<typename Requests::Response...> responsesTo(const std::variant<Requests...>& requests);

} // namespace detail

template <typename Requests>
using ResponsesTo = decltype(detail::responsesTo(std::declval<Requests>()));

/// The requests that get an answer.
using AnsweredRequest = Joined<ClientRequest, std::variant<AlterPartitionRequest, StoreMetadataRequest>>;
using ResponseBody = ResponsesTo<AnsweredRequest>;

/// The correlation id of a request whose sender does not wait for an answer.
inline constexpr CorrelationId kUnanswered{-1};

/// Where the answer to a request goes. A broker keeps it for as long as it holds the answer back.
struct ReplyTo {
    NodeId node;
    Incarnation incarnation;
    CorrelationId correlation;
    /// The connection on which the request came. Empty for the messages to and from the controller, which
    /// travel outside any connection.
    std::optional<ConnectionId> connection;

    bool operator==(const ReplyTo&) const = default;
};

struct Request {
    ReplyTo replyTo;
    RequestBody body;

    /// Returns the body as a `Kind`. Null unless it is a client's request of that kind.
    template <typename Kind>
    const Kind* as() const {
        return std::get_if<Kind>(std::get_if<ClientRequest>(&body));
    }

    /// Whether this is a Produce with acks=0, the only client request that a broker does not answer.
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

/// Called when a node gets a kind of message that nobody should send it, which is a bug in the lab.
[[noreturn]] inline void failOnUnexpectedMessage() {
    throw std::logic_error("a node has got a message that it has no handler for");
}

} // namespace lab
