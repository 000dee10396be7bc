#include "tests/campaign/witness_members.h"

namespace lab::test {

void MemberWitness::onRequest(const Request& request) {
    const auto* join = request.as<JoinGroupRequest>();
    const auto* heartbeat = request.as<ConsumerGroupHeartbeatRequest>();
    const auto* sync = request.as<SyncGroupRequest>();
    if (join != nullptr && join->identity.member.value.empty()) {
        onJoin(request.replyTo, join->identity);
    } else if (heartbeat != nullptr && heartbeat->identity.generation == kJoinEpoch) {
        onJoin(request.replyTo, heartbeat->identity);
    } else if (sync != nullptr && !sync->assignments.empty()) {
        std::set<TopicPartition>& assigned =
            rounds_[{sync->identity.group, sync->identity.generation}].assigned;
        assigned.clear();
        for (const auto& [member, partitions] : sync->assignments) {
            assigned.insert(partitions.begin(), partitions.end());
        }
    }
}

void MemberWitness::onJoin(const ReplyTo& sender, const MemberIdentity& identity) {
    if (identity.instanceId) {
        const Instance instance{identity.group, *identity.instanceId};
        instances_[sender.node] = instance;
        claims_[instance].insert(sender.node);
    }
}

void MemberWitness::onAnswer(const GroupId& group, NodeId member, const JoinGroupResponse& response) {
    if (response.error != ErrorCode::None) {
        return;
    }
    strategies_[group] = response.protocol;
    givenIds_[member] = response.member;
    Round& round = rounds_[{group, response.generation}];
    const bool isLeader = response.member == response.leader;
    if (response.skipAssignment) {
        confirmedIds_[member] = response.member;
        round.returned.insert(member);
        round.hasLeaderReturned = round.hasLeaderReturned || isLeader;
    } else if (isLeader) {
        round.members = response.members;
    }
}

void MemberWitness::onAnswer(NodeId member, const SyncGroupResponse& response) {
    if (response.error == ErrorCode::None) {
        confirmedIds_[member] = givenIds_[member];
    }
}

void MemberWitness::onAnswer(const Request& request, const ConsumerGroupHeartbeatResponse& response) {
    const MemberIdentity& identity = request.as<ConsumerGroupHeartbeatRequest>()->identity;
    if (identity.generation == kStaticLeaveEpoch && response.error == ErrorCode::None) {
        std::multiset<NodeId>& claims = claims_[{identity.group, *identity.instanceId}];
        if (const auto own = claims.find(request.replyTo.node); own != claims.end()) {
            claims.erase(own);
        }
    }
}

void MemberWitness::onCrash(const GroupId& group, const callback::PollFailed& failure) {
    Crash crash{failure.consumer, failure.error};
    crash.hasUnconfirmedId = givenIds_[failure.consumer] != confirmedIds_[failure.consumer];
    if (const auto strategy = strategies_.find(group); strategy != strategies_.end()) {
        crash.strategy = strategy->second;
    }
    if (const auto instance = instances_.find(failure.consumer); instance != instances_.end()) {
        std::multiset<NodeId>& claims = claims_.at(instance->second);
        if (const auto own = claims.find(failure.consumer); own != claims.end()) {
            claims.erase(own);
        }
        crash.rivals = {claims.begin(), claims.end()};
    }
    crashes_.push_back(std::move(crash));
}

const MemberWitness::Round* MemberWitness::find(const GroupId& group, Generation generation) const {
    const auto found = rounds_.find({group, generation});
    return found != rounds_.end() ? &found->second : nullptr;
}

} // namespace lab::test
