#include "broker/kafka/protocol/consumer_protocol.h"
#include "broker/net/apis/apis.h"

#include <numeric>

namespace lab::wire {

namespace {

void findCoordinator(Exchange& exchange, std::int8_t keyType, FindCoordinator::Coordinator& result) {
    if (keyType != FindCoordinator::kGroupKey && keyType != FindCoordinator::kTransactionKey) {
        result.error = ErrorCode::InvalidRequest;
        return;
    }
    FindCoordinatorRequest request{GroupId{result.key}};
    if (keyType == FindCoordinator::kTransactionKey) {
        request.key = TransactionalId{result.key};
    }
    exchange.ask(std::move(request), [&](const FindCoordinatorResponse& answer) {
        result.error = answer.error;
        result.at = answer.coordinator ? exchange.bridge().endpointOf(*answer.coordinator) : Endpoint();
    });
}

/// Keeps a member's subscription both decoded and as bytes. A simulated group leader needs the decoded
/// fields, and a real one the original bytes.
Subscription subscriptionOf(Exchange& exchange, const std::string& protocolType,
                            const JoinGroup::Protocol& protocol) {
    Subscription subscription;
    if (protocolType == kConsumerProtocolType) {
        for (const std::string& topic : topicsInSubscription(protocol.metadata.data)) {
            exchange.bridge().nameTopic(topic);
        }
        subscription = decodeSubscription(protocol.metadata.data, protocol.name, exchange.names());
    }
    subscription.verbatim = protocol.metadata.data;
    return subscription;
}

void fillIn(JoinGroup::Response& response, const JoinGroupResponse& answer, const Exchange& exchange) {
    response.error = answer.error;
    response.generation = answer.generation;
    response.protocol = answer.protocol;
    response.member = answer.member;
    // An older client does not know SkipAssignment. The only way to keep it from making an assignment is not
    // to tell it that it is the group's leader.
    if (answer.skipAssignment && exchange.version() < JoinGroup::kFirstWithSkipAssignment &&
        answer.leader == answer.member) {
        return;
    }
    response.leader = answer.leader;
    response.skipAssignment = answer.skipAssignment && answer.leader == answer.member;
    for (const auto& [id, instanceId, subscription] : answer.members) {
        response.members.push_back({id, instanceId, {encodeSubscription(subscription, exchange.names())}});
    }
}

} // namespace

template <typename Part, typename Size>
ErrorCode checkSize(const Array<Part>& parts, Size sizeOf) {
    const std::size_t bytes =
        std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(), sizeOf);
    return bytes <= limits::kMemberDataBytes ? ErrorCode::None : ErrorCode::InvalidRequest;
}

ErrorCode checkIdentity(const MemberIdentity& identity) {
    if (identity.group.value.empty() || identity.group.value.size() > limits::kNameBytes) {
        return ErrorCode::InvalidGroupId;
    }
    const bool isValid = !identity.instanceId ||
                         (!identity.instanceId->empty() && identity.instanceId->size() <= limits::kNameBytes);
    return isValid ? ErrorCode::None : ErrorCode::InvalidRequest;
}

void FindCoordinator::serve(Exchange& exchange, const Request& request, Response& response) {
    if (exchange.version() < FindCoordinator::kFirstWithManyKeys) {
        response.only.key = request.key;
        findCoordinator(exchange, request.keyType, response.only);
    }
    for (const std::string& key : request.keys) {
        findCoordinator(exchange, request.keyType,
                        response.coordinators.emplace_back(FindCoordinator::Coordinator{key}));
    }
}

void JoinGroup::serve(Exchange& exchange, const Request& request, Response& response) {
    response.error = checkIdentity(request.identity);
    if (response.error == ErrorCode::None) {
        response.error = checkSize(request.protocols, [](const auto& protocol) {
            return protocol.name.size() + protocol.metadata.data.size();
        });
    }
    if (response.error != ErrorCode::None) {
        return;
    }
    response.protocolType = request.protocolType;
    JoinGroupRequest join{
        .identity = request.identity,
        .clientId = exchange.header().clientId,
        .sessionTimeout = request.sessionTimeout,
        .rebalanceTimeout =
            request.rebalanceTimeout >= Duration(0) ? request.rebalanceTimeout : request.sessionTimeout,
        .protocolType = request.protocolType,
        .knowsMemberIdRequired = exchange.version() >= JoinGroup::kFirstWithMemberIdRequired,
    };
    for (const JoinGroup::Protocol& protocol : distinct(request.protocols, &JoinGroup::Protocol::name)) {
        join.protocols.push_back({protocol.name, subscriptionOf(exchange, request.protocolType, protocol)});
    }
    exchange.ask(std::move(join),
                 [&](const JoinGroupResponse& answer) { fillIn(response, answer, exchange); });
}

void SyncGroup::serve(Exchange& exchange, const Request& request, Response& response) {
    response.error =
        checkSize(request.shares, [](const auto& share) { return share.assignment.data.size(); });
    if (response.error != ErrorCode::None) {
        return;
    }
    SyncGroupRequest sync{request.identity};
    for (const auto& [member, assignment] : request.shares) {
        sync.assignments[member] = decodeAssignment(assignment.data, exchange.names());
        sync.verbatim[member] = assignment.data;
    }
    response.protocolType = request.protocolType;
    response.protocol = request.protocol;
    exchange.ask(std::move(sync), [&](const SyncGroupResponse& answer) {
        response.error = answer.error;
        if (answer.error == ErrorCode::None) {
            response.assignment.data =
                answer.verbatim ? *answer.verbatim : encodeAssignment(answer.assignment, exchange.names());
        }
    });
}

void Heartbeat::serve(Exchange& exchange, const Request& request, Response& response) {
    exchange.askForError(HeartbeatRequest{request.identity}, response.error);
}

void LeaveGroup::serve(Exchange& exchange, const Request& request, Response& response) {
    if (exchange.version() < LeaveGroup::kFirstWithManyMembers) {
        exchange.askForError(LeaveGroupRequest{{request.group, request.member}}, response.error);
    }
    for (const auto& [id, instanceId, reason] : request.members) {
        LeaveGroup::Result& result = response.members.emplace_back(LeaveGroup::Result{id, instanceId});
        // The Java client gives the reason "consumer poll timeout has expired."
        const bool isTooSlow = reason && reason->find("poll timeout") != std::string::npos;
        exchange.ask(LeaveGroupRequest{{request.group, id, instanceId},
                                       isTooSlow ? LeaveReason::PollTimeout : LeaveReason::Closing},
                     [&](const LeaveGroupResponse& answer) {
                         (answer.error == ErrorCode::NotCoordinator ? response.error : result.error) =
                             answer.error;
                     });
    }
}

} // namespace lab::wire
