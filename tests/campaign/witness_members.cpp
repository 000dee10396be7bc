#include "tests/campaign/witness_members.h"

#include "broker/core/contains.h"
#include "broker/core/sorted_partitions.h"

#include <algorithm>
#include <utility>

namespace lab::test {

void MemberWitness::onRequest(Instant now, const Request& request) {
    const auto* join = request.as<JoinGroupRequest>();
    const auto* heartbeat = request.as<ConsumerGroupHeartbeatRequest>();
    const auto* sync = request.as<SyncGroupRequest>();
    if (join != nullptr) {
        protocols_[request.replyTo.node] = GroupType::Classic;
        noteStrategies(request.replyTo.node, *join);
    } else if (heartbeat != nullptr || request.as<ShareGroupHeartbeatRequest>() != nullptr) {
        protocols_[request.replyTo.node] = heartbeat != nullptr ? GroupType::Consumer : GroupType::Share;
    }
    if (join != nullptr && join->identity.member.value.empty()) {
        onJoin(now, request.replyTo, join->identity);
    } else if (heartbeat != nullptr && heartbeat->identity.generation == kJoinEpoch) {
        onJoin(now, request.replyTo, heartbeat->identity);
    } else if (sync != nullptr && !sync->assignments.empty()) {
        std::set<TopicPartition>& assigned =
            rounds_[{sync->identity.group, sync->identity.generation}].assigned;
        assigned.clear();
        rounds_[{sync->identity.group, sync->identity.generation}].generation =
            lastPlanned_[sync->identity.group] = sync->identity.generation;
        for (const auto& [member, partitions] : sync->assignments) {
            assigned.insert(partitions.begin(), partitions.end());
        }
    }
}

void MemberWitness::onJoin(Instant now, const ReplyTo& sender, const MemberIdentity& identity) {
    if (identity.instanceId) {
        const Instance instance{identity.group, *identity.instanceId};
        instances_[sender.node] = instance;
        claims_[instance].push_back({sender, now});
    }
}

std::vector<MemberWitness::Claim>* MemberWitness::claimsToIdOf(NodeId consumer) {
    const auto instance = instances_.find(consumer);
    return instance != instances_.end() ? &claims_.at(instance->second) : nullptr;
}

std::optional<MemberWitness::Claim> MemberWitness::withdrawLatestClaim(NodeId consumer) {
    std::vector<Claim>* claims = claimsToIdOf(consumer);
    if (claims == nullptr) {
        return std::nullopt;
    }
    const auto latest = std::find_if(claims->rbegin(), claims->rend(), [consumer](const Claim& claim) {
        return claim.sender.node == consumer;
    });
    if (latest == claims->rend()) {
        return std::nullopt;
    }
    const Claim withdrawn = *latest;
    claims->erase(std::prev(latest.base()));
    return withdrawn;
}

MemberWitness::Claim* MemberWitness::claimMadeBy(const ReplyTo& request) {
    std::vector<Claim>* claims = claimsToIdOf(request.node);
    if (claims == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(*claims, [&request](const Claim& claim) {
        return claim.sender.node == request.node && claim.sender.incarnation == request.incarnation &&
               claim.sender.correlation == request.correlation;
    });
    return found != claims->end() ? &*found : nullptr;
}

void MemberWitness::onAnyAnswer(Instant now, const ReplyTo& request) {
    if (Claim* claim = claimMadeBy(request)) {
        claim->answeredAt = now;
    }
}

void MemberWitness::onAssigned(Instant now, NodeId member, const Partitions& added) {
    const bool isClassic = protocols_[member] == GroupType::Classic;
    lastAssigned_[member] = {now, lastJoined_[member],
                             isClassic ? Partitions() : without(added, lastTold_[member].assignment)};
}

void MemberWitness::onRemoval(Instant now, NodeId member) {
    lastAssigned_[member].wasRemoved = true;
    if (std::vector<Claim>* claims = claimsToIdOf(member)) {
        const auto oldest = std::ranges::find_if(*claims, [member](const Claim& claim) {
            return claim.sender.node == member && claim.removedAt == kNever;
        });
        if (oldest != claims->end()) {
            oldest->removedAt = now;
        }
    }
}

void MemberWitness::onAnswer(const GroupId& group, NodeId member, const JoinGroupResponse& response) {
    if (response.error != ErrorCode::None) {
        return;
    }
    std::erase(strategies_[group], response.protocol);
    strategies_[group].push_back(response.protocol);
    givenIds_[member] = response.member;
    if (std::exchange(lastJoined_[member], response.generation).value + 1 < response.generation.value) {
        lastAssigned_[member].hasSkippedAGeneration = true;
    }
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
    } else {
        lastAssigned_[member].hasFailedToSync = true;
    }
}

void MemberWitness::onAnswer(Instant now, const Request& request,
                             const ConsumerGroupHeartbeatResponse& response) {
    const MemberIdentity& identity = request.as<ConsumerGroupHeartbeatRequest>()->identity;
    if (response.assignment) {
        lastTold_[request.replyTo.node] = {now, *response.assignment};
    }
    if (Claim* claim = claimMadeBy(request.replyTo)) {
        claim->isGranted = response.error == ErrorCode::None;
    }
    if (identity.generation == kStaticLeaveEpoch && response.error == ErrorCode::None) {
        withdrawLatestClaim(request.replyTo.node);
    }
}

void MemberWitness::noteStrategies(NodeId consumer, const JoinGroupRequest& join) {
    std::vector<std::string>& own = ownStrategies_[consumer];
    own.clear();
    std::ranges::transform(join.protocols, std::back_inserter(own), &GroupProtocol::name);
    std::erase_if(commonStrategies_.try_emplace(join.identity.group, own).first->second,
                  [&own](const std::string& strategy) { return !contains(own, strategy); });
}

void MemberWitness::onCrash(Instant now, const GroupId& group, const callback::PollFailed& failure) {
    Crash crash{now, failure.consumer, failure.error};
    crash.hasUnconfirmedId = givenIds_[failure.consumer] != confirmedIds_[failure.consumer];
    crash.deposedAnswerAt = deposedAnswers_[failure.consumer];
    crash.protocol = protocols_[failure.consumer];
    crash.ownStrategies = ownStrategies_[failure.consumer];
    if (const auto common = commonStrategies_.find(group); common != commonStrategies_.end()) {
        crash.followsClassicJoin = true;
        crash.commonStrategies = common->second;
    }
    crash.strategies = strategies_[group];
    if (const std::optional<Claim> own = withdrawLatestClaim(failure.consumer)) {
        crash.claimedAt = own->sentAt;
        crash.rivals = *claimsToIdOf(failure.consumer);
        // A member holds its id beyond the end of its process, unless another has taken its place.
        if (own->isGranted && failure.error != ErrorCode::FencedInstanceId) {
            claimsToIdOf(failure.consumer)->push_back(*own);
        }
    }
    crashes_.push_back(std::move(crash));
}

MemberWitness::Assigned MemberWitness::lastAssigned(NodeId member) const {
    const auto found = lastAssigned_.find(member);
    return found != lastAssigned_.end() ? found->second : Assigned();
}

Instant MemberWitness::lastToldAt(NodeId member) const {
    const auto found = lastTold_.find(member);
    return found != lastTold_.end() ? found->second.at : kStart;
}

const MemberWitness::Round* MemberWitness::lastPlanned(const GroupId& group) const {
    const auto found = lastPlanned_.find(group);
    return found != lastPlanned_.end() ? find(group, found->second) : nullptr;
}

const MemberWitness::Round* MemberWitness::find(const GroupId& group, Generation generation) const {
    const auto found = rounds_.find({group, generation});
    return found != rounds_.end() ? &found->second : nullptr;
}

} // namespace lab::test
