#pragma once

#include "broker/observer/callbacks.h"
#include "broker/protocol/messages.h"

#include <map>
#include <set>
#include <vector>

namespace lab::test {

/// Who has joined each group, what was assigned in each generation, and who has crashed.
class MemberWitness {
public:
    /// One generation of a classic group.
    struct Round {
        /// As the leader was told of them.
        std::vector<JoinGroupResponse::Member> members;
        std::set<TopicPartition> assigned;
        /// The static members that have come back since, without a rebalance.
        std::set<NodeId> returned;
        bool hasLeaderReturned = false;
    };

    struct Crash {
        NodeId consumer;
        ErrorCode error = ErrorCode::None;
        /// The strategy of the group's latest generation until then, if it has had one.
        std::optional<std::string> strategy;
        /// Who else has asked to join with the consumer's instance id, and has not left since. That can be an
        /// earlier process on the same node, or an earlier request of the same process.
        std::set<NodeId> rivals;
        /// Its member id is from a rebalance whose assignment it never got, and so may never have been
        /// stored.
        bool hasUnconfirmedId = false;
    };

    void onRequest(const Request& request);
    void onAnswer(const GroupId& group, NodeId member, const JoinGroupResponse& response);
    void onAnswer(NodeId member, const SyncGroupResponse& response);
    void onAnswer(const Request& request, const ConsumerGroupHeartbeatResponse& response);
    void onCrash(const GroupId& group, const callback::PollFailed& failure);

    /// Null if no leader was told of it.
    const Round* find(const GroupId& group, Generation generation) const;
    const std::vector<Crash>& crashes() const { return crashes_; }

private:
    using Instance = std::pair<GroupId, std::string>;

    void onJoin(const ReplyTo& sender, const MemberIdentity& identity);

    std::map<std::pair<GroupId, Generation>, Round> rounds_;
    std::map<GroupId, std::string> strategies_;
    /// The id that each consumer was last given, and the last with which it has completed a join.
    std::map<NodeId, MemberId> givenIds_;
    std::map<NodeId, MemberId> confirmedIds_;
    std::map<NodeId, Instance> instances_;
    /// One entry for each request to join as that instance.
    std::map<Instance, std::multiset<NodeId>> claims_;
    std::vector<Crash> crashes_;
};

} // namespace lab::test
