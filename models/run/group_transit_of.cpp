#include "models/run/group_transit_of.h"

#include "broker/core/overloaded.h"

namespace lab {

namespace {

using TransitKind = GroupTransit::Kind;

GroupTransit transitOf(const OffsetCommitRequest& commit) {
    GroupTransit transit{.kind = TransitKind::Commit};
    for (const PartitionOffset& entry : commit.offsets) {
        transit.entries.push_back({entry.partition, entry.offset});
    }
    return transit;
}

GroupTransit transitOf(const ConsumerGroupHeartbeatRequest& heartbeat) {
    if (heartbeat.identity.generation < kJoinEpoch) {
        return {.kind = TransitKind::LeaveGroup};
    }
    return {.kind = TransitKind::Heartbeat, .assignment = heartbeat.owned};
}

GroupTransit transitOf(const ShareGroupHeartbeatRequest& heartbeat) {
    return {.kind = heartbeat.identity.generation < kJoinEpoch ? TransitKind::LeaveGroup
                                                               : TransitKind::Heartbeat};
}

GroupTransit transitOf(const OffsetFetchResponse& fetched) {
    GroupTransit transit{.kind = TransitKind::OffsetFetch, .isResponse = true, .error = fetched.error};
    for (const PartitionOffset& entry : fetched.committed) {
        transit.entries.push_back({entry.partition, entry.offset});
    }
    if (!fetched.unstable.empty()) {
        transit.error = ErrorCode::UnstableOffsetCommit;
    }
    for (const TopicPartition partition : fetched.uncommitted) {
        transit.entries.push_back({partition});
    }
    return transit;
}

std::optional<GroupTransit> transitOf(const ClientRequest& request) {
    using Found = std::optional<GroupTransit>;
    const Overloaded describe{
        [](const JoinGroupRequest&) -> Found { return GroupTransit{TransitKind::JoinGroup}; },
        [](const SyncGroupRequest&) -> Found { return GroupTransit{TransitKind::SyncGroup}; },
        [](const HeartbeatRequest&) -> Found { return GroupTransit{TransitKind::Heartbeat}; },
        [](const LeaveGroupRequest&) -> Found { return GroupTransit{TransitKind::LeaveGroup}; },
        [](const OneOf<ConsumerGroupHeartbeatRequest, ShareGroupHeartbeatRequest, OffsetCommitRequest> auto&
               body) -> Found { return transitOf(body); },
        [](const TxnOffsetCommitRequest& body) -> Found { return transitOf(body.commit); },
        [](const NotAlternativeOf<MemberRequest> auto&) -> Found { return std::nullopt; },
    };
    return std::visit(describe, request);
}

std::optional<GroupTransit> answerOf(TransitKind kind, ErrorCode error,
                                     std::optional<Partitions> assignment = std::nullopt) {
    const bool isRoutine = kind == TransitKind::Heartbeat || kind == TransitKind::Commit;
    if (isRoutine && error == ErrorCode::None && !assignment) {
        return std::nullopt;
    }
    return GroupTransit{
        .kind = kind, .isResponse = true, .error = error, .assignment = std::move(assignment)};
}

std::optional<GroupTransit> transitOf(const ResponseBody& response) {
    using Found = std::optional<GroupTransit>;
    const Overloaded describe{
        [](const JoinGroupResponse& body) { return answerOf(TransitKind::JoinGroup, body.error); },
        [](const SyncGroupResponse& body) {
            return answerOf(TransitKind::SyncGroup, body.error, body.assignment);
        },
        [](const HeartbeatResponse& body) { return answerOf(TransitKind::Heartbeat, body.error); },
        [](const OneOf<ConsumerGroupHeartbeatResponse, ShareGroupHeartbeatResponse> auto& body) {
            return answerOf(TransitKind::Heartbeat, body.error, body.assignment);
        },
        [](const TxnOffsetCommitResponse& body) { return answerOf(TransitKind::Commit, body.error); },
        [](const OffsetCommitResponse& body) { return answerOf(TransitKind::Commit, body.error); },
        [](const LeaveGroupResponse&) { return Found(); },
        [](const OffsetFetchResponse& body) { return Found(transitOf(body)); },
        [](const NotAlternativeOf<ResponsesTo<MemberRequest>> auto&) { return Found(); },
    };
    return std::visit(describe, response);
}

} // namespace

std::optional<GroupTransit> groupTransitOf(const Delivery& message) {
    if (const auto* response = std::get_if<Response>(&message.content)) {
        return transitOf(response->body);
    }
    const auto* request = std::get_if<ClientRequest>(&std::get<Request>(message.content).body);
    return request != nullptr ? transitOf(*request) : std::nullopt;
}

} // namespace lab
