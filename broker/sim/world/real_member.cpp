#include "broker/sim/world/real_member.h"

#include "broker/core/overloaded.h"
#include "broker/core/sorted_partitions.h"

namespace lab {

void RealMember::start(Context& context, const std::string& clientId, const MemberIdentity& identity) {
    *this = RealMember(node_, clientId);
    identity_ = identity;
    context.enterState(process_, ProcessState::Running);
}

void RealMember::onRequest(Context& context, const input::Requested& requested) {
    connection_ = requested.ticket.connection;
    if (process_.state() == ProcessState::Killed) {
        context.enterState(process_, ProcessState::Running);
    }
    const Overloaded follow{
        [&](const OneOf<JoinGroupRequest, ConsumerGroupHeartbeatRequest, ShareGroupHeartbeatRequest> auto&
                request) { onRequest(context, request); },
        [&](const LeaveGroupRequest& request) {
            request.reason == LeaveReason::Closing ? close(context)
                                                   : keepOnly(context, {}, RebalanceCallback::Lost);
        },
        // These requests show nothing about the member, or nothing until they are answered.
        [](const OneOf<SyncGroupRequest, HeartbeatRequest, OffsetCommitRequest> auto&) {},
        [](const NotAlternativeOf<MemberRequest> auto&) {},
    };
    std::visit(follow, requested.request);
}

void RealMember::onResponse(Context& context, const ResponseBody& response) {
    const Overloaded follow{
        [&](const OneOf<JoinGroupResponse, SyncGroupResponse, ConsumerGroupHeartbeatResponse,
                        ShareGroupHeartbeatResponse> auto& body) { onResponse(context, body); },
        [&](const HeartbeatResponse& body) { onError(context, body.error); },
        [&](const OffsetCommitResponse& body) { onError(context, body.error); },
        [](const LeaveGroupResponse&) {},
        [](const NotAlternativeOf<ResponsesTo<MemberRequest>> auto&) {},
    };
    std::visit(follow, response);
}

void RealMember::onFetched(Context& context, const RecordRun& records) {
    if (std::ranges::binary_search(owned_, records.partition)) {
        context.traffic().of(node_).add(records.records());
        context.observer().onProcessed(context.now(), identity_.group, node_, RecordRun(records));
    }
}

void RealMember::onDisconnected(Context& context, ConnectionId connection, bool isGone) {
    const auto fetching =
        std::ranges::find(fetchConnections_, connection, [](const auto& entry) { return entry.second; });
    if (fetching != fetchConnections_.end()) {
        if (groupType_ == GroupType::Share) {
            // The broker ends the share session with its connection, and releases the member's records.
            context.disconnect(fetching->first, connection);
        }
        fetchConnections_.erase(fetching);
    }
    if (connection_ != connection) {
        return;
    }
    connection_.reset();
    if (isGone && process_.isUp()) {
        context.enterState(process_, ProcessState::Killed);
    }
}

void RealMember::onEnded(Context& context) {
    fetchConnections_.clear();
    connection_.reset();
    if (process_.isUp()) {
        context.enterState(process_, ProcessState::Killed);
    }
}

bool RealMember::mayHaveSent(const input::Requested& requested, const FetchRequest& fetch) const {
    const auto isOwned = [this](const FetchRequest::Partition& wanted) {
        return std::ranges::binary_search(owned_, wanted.position.partition);
    };
    const bool isConnectionFree = !fetchConnections_.contains(requested.broker) ||
                                  fetchesOn(requested.broker, requested.ticket.connection);
    return process_.isUp() && requested.clientId == clientId_ && isConnectionFree &&
           std::ranges::any_of(fetch.partitions, isOwned);
}

void RealMember::onFetch(const input::Requested& requested, const FetchRequest& fetch) {
    fetchConnections_[requested.broker] = requested.ticket.connection;
    isolation_ = fetch.limits.isolation;
    for (const FetchRequest::Partition& wanted : fetch.partitions) {
        positions_[wanted.position.partition] = wanted.position.offset;
    }
}

void RealMember::onShareRequest(const input::Requested& requested) {
    fetchConnections_[requested.broker] = requested.ticket.connection;
}

bool RealMember::fetchesOn(BrokerId broker, ConnectionId connection) const {
    const auto found = fetchConnections_.find(broker);
    return found != fetchConnections_.end() && found->second == connection;
}

std::optional<Offset> RealMember::position(TopicPartition partition) const {
    const auto found = positions_.find(partition);
    return found != positions_.end() ? std::optional(found->second) : std::nullopt;
}

void RealMember::onRequest(Context& context, const JoinGroupRequest& request) {
    isJoining_ = true;
    pendingIdExpiresAt_ = kStart;
    sessionTimeout_ = request.sessionTimeout;
    if (request.protocols.empty()) {
        return;
    }
    const Subscription& subscription = request.protocols.front().subscription;
    topics_ = subscription.topics;
    const auto isCooperative = [](const GroupProtocol& offered) {
        const Assignor* strategy = findAssignor(offered.name);
        return strategy != nullptr && strategy->protocol == RebalanceProtocol::Cooperative;
    };
    // The simulator may not know the member's assignor. But only a cooperative member still owns partitions
    // when it joins.
    if (!subscription.owned.empty() || std::ranges::all_of(request.protocols, isCooperative)) {
        protocol_ = RebalanceProtocol::Cooperative;
    }
    keepOnly(context, subscription.owned, RebalanceCallback::Revoked);
}

void RealMember::onRequest(Context& context, const ConsumerGroupHeartbeatRequest& request) {
    groupType_ = GroupType::Consumer;
    protocol_ = RebalanceProtocol::Reconciling;
    isJoining_ = request.identity.generation == kJoinEpoch;
    if (request.profile) {
        topics_ = request.profile->topics;
    }
    if (request.identity.generation < kJoinEpoch) {
        close(context);
    } else if (request.owned) {
        keepOnly(context, *request.owned, RebalanceCallback::Revoked);
        if (Partitions gained = without(*request.owned, owned_); !gained.empty()) {
            gain(context, std::move(gained));
        }
    }
}

void RealMember::onRequest(Context& context, const ShareGroupHeartbeatRequest& request) {
    groupType_ = GroupType::Share;
    protocol_ = RebalanceProtocol::Reconciling;
    isJoining_ = request.identity.generation == kJoinEpoch;
    topics_ = request.topics.value_or(topics_);
    if (request.identity.generation < kJoinEpoch) {
        close(context);
    }
}

void RealMember::onResponse(Context& context, const JoinGroupResponse& response) {
    if (response.error == ErrorCode::MemberIdRequired) {
        pendingIdExpiresAt_ = context.now() + sessionTimeout_;
    } else if (response.error != ErrorCode::None) {
        isJoining_ = false;
        onError(context, response.error);
        return;
    }
    identity_.member = response.member;
}

void RealMember::onResponse(Context& context, const SyncGroupResponse& response) {
    onError(context, response.error);
    if (response.error == ErrorCode::None) {
        isJoining_ = false;
        const Partitions assignment = inOrder(response.assignment);
        keepOnly(context, assignment, RebalanceCallback::Revoked);
        gain(context, without(assignment, owned_));
    }
}

void RealMember::onResponse(Context& context, const ConsumerGroupHeartbeatResponse& response) {
    isJoining_ = false;
    onError(context, response.error);
    if (response.error == ErrorCode::None) {
        identity_.member = response.member;
    }
}

void RealMember::onResponse(Context& context, const ShareGroupHeartbeatResponse& response) {
    isJoining_ = false;
    onError(context, response.error);
    if (response.assignment && process_.isUp()) {
        keepOnly(context, *response.assignment, RebalanceCallback::Revoked);
        if (Partitions gained = without(*response.assignment, owned_); !gained.empty()) {
            gain(context, std::move(gained));
        }
    }
}

void RealMember::onError(Context& context, ErrorCode error) {
    const bool isNews = std::exchange(lastError_, error) != error;
    if (isNews && error != ErrorCode::None && error != ErrorCode::RebalanceInProgress) {
        context.report(event::ClientError{node_, error});
    }
    if (error == ErrorCode::NotCoordinator || error == ErrorCode::CoordinatorNotAvailable) {
        // The consumer will close this connection to look for its new coordinator, which must not count as
        // its death.
        connection_.reset();
    } else if (error == ErrorCode::UnknownMemberId || error == ErrorCode::FencedMemberEpoch ||
               error == ErrorCode::FencedInstanceId) {
        keepOnly(context, {}, RebalanceCallback::Lost);
    }
}

void RealMember::close(Context& context) {
    keepOnly(context, {}, RebalanceCallback::Revoked);
    isJoining_ = false;
    context.enterState(process_, ProcessState::Closed);
}

void RealMember::keepOnly(Context& context, const Partitions& kept, RebalanceCallback callback) {
    Partitions gone = without(owned_, kept);
    owned_ = without(owned_, gone);
    context.reportCallback(identity_.group, node_, callback, std::move(gone));
}

void RealMember::gain(Context& context, Partitions gained) {
    owned_ = together(owned_, gained);
    context.reportCallback(identity_.group, node_, RebalanceCallback::Assigned, std::move(gained));
}

} // namespace lab
