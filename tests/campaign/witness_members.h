#pragma once

#include "broker/kafka/protocol/messages.h"
#include "broker/sim/ledger/callbacks.h"

#include <map>
#include <set>
#include <vector>

namespace lab::test {

/// Who has joined each group, what was assigned in each generation, and who has crashed.
class MemberWitness {
public:
    /// One generation of a classic group.
    struct Round {
        Generation generation;
        /// The members, as the group's leader got them in its JoinGroup response.
        std::vector<JoinGroupResponse::Member> members;
        std::set<TopicPartition> assigned;
        /// The static members that have come back since, without a rebalance.
        std::set<NodeId> returned;
        bool hasLeaderReturned = false;
    };

    /// The last assignment that a consumer has acted on.
    struct Assigned {
        Instant at;
        Generation generation = kNoGeneration;
        /// What a KIP-848 member took up though a newer assignment, which it had by then, left it out.
        Partitions withdrawn;
        /// Whether it has since joined a generation without having joined the one before.
        bool hasSkippedAGeneration = false;
        /// Whether a SyncGroup of its has failed since.
        bool hasFailedToSync = false;
        bool wasRemoved = false;
    };

    /// A request to join under an instance id.
    struct Claim {
        ReplyTo sender;
        Instant sentAt;
        Instant answeredAt = kNever;
        /// When the coordinator removed the member that this request created.
        Instant removedAt = kNever;
        /// Whether it was a KIP-848 heartbeat, and was answered without an error.
        bool isGranted = false;
    };

    struct Crash {
        Instant at;
        NodeId consumer;
        ErrorCode error = ErrorCode::None;
        /// The strategies of the group's generations before the crash, the latest last.
        std::vector<std::string> strategies;
        /// The strategies that every JoinGroup for the group had listed by then.
        std::vector<std::string> commonStrategies;
        /// The strategies that the consumer's own last JoinGroup listed.
        std::vector<std::string> ownStrategies;
        /// When the consumer last asked to join under its instance id.
        Instant claimedAt;
        /// The other requests to join under that instance id whose members have not left. They include those
        /// of an earlier process on the same node, and earlier requests of the same process.
        std::vector<Claim> rivals;
        /// Whether the consumer's member id is from a rebalance whose assignment it never got. The
        /// coordinator may never have stored such an id.
        bool hasUnconfirmedId = false;
        /// When a coordinator that no longer led last answered its JoinGroup, or refused its instance id.
        std::optional<Instant> deposedAnswerAt;
        /// The protocol of the consumer's last request to join.
        GroupType protocol = GroupType::Classic;
        /// Whether a classic consumer had asked to join the group by then.
        bool followsClassicJoin = false;
    };

    void onRequest(Instant now, const Request& request);
    void onAnyAnswer(Instant now, const ReplyTo& request);
    void onAnswer(const GroupId& group, NodeId member, const JoinGroupResponse& response);
    void onAnswer(NodeId member, const SyncGroupResponse& response);
    void onAnswer(Instant now, const Request& request, const ConsumerGroupHeartbeatResponse& response);
    void onDeposedCoordinatorsAnswer(Instant now, NodeId member) { deposedAnswers_[member] = now; }
    void onAssigned(Instant now, NodeId member, const Partitions& added);
    void onRemoval(Instant now, NodeId member);
    void onCrash(Instant now, const GroupId& group, const callback::PollFailed& failure);

    /// Returns null if no JoinGroup response or assignment of that generation has been seen.
    const Round* find(const GroupId& group, Generation generation) const;
    /// The latest generation for which a member has sent an assignment. Null if there is none.
    const Round* lastPlanned(const GroupId& group) const;
    Assigned lastAssigned(NodeId member) const;
    /// When the answer to one of the member's KIP-848 heartbeats last had an assignment.
    Instant lastToldAt(NodeId member) const;
    const std::vector<Crash>& crashes() const { return crashes_; }

private:
    struct Told {
        Instant at;
        Partitions assignment;
    };

    using Instance = std::pair<GroupId, std::string>;

    void noteStrategies(NodeId consumer, const JoinGroupRequest& join);
    void onJoin(Instant now, const ReplyTo& sender, const MemberIdentity& identity);
    /// The claims to the instance id of that consumer, each sender's oldest first. Null if it has made none.
    std::vector<Claim>* claimsToIdOf(NodeId consumer);
    /// Null unless the request asked to join under an instance id.
    Claim* claimMadeBy(const ReplyTo& request);
    std::optional<Claim> withdrawLatestClaim(NodeId consumer);

    std::map<std::pair<GroupId, Generation>, Round> rounds_;
    std::map<GroupId, std::vector<std::string>> strategies_;
    std::map<GroupId, Generation> lastPlanned_;
    std::map<NodeId, Generation> lastJoined_;
    /// The latest assignment in the answers to each KIP-848 member's heartbeats.
    std::map<NodeId, Told> lastTold_;
    std::map<NodeId, Assigned> lastAssigned_;
    std::map<NodeId, GroupType> protocols_;
    /// It has an entry for each group that a classic consumer has asked to join.
    std::map<GroupId, std::vector<std::string>> commonStrategies_;
    std::map<NodeId, std::vector<std::string>> ownStrategies_;
    /// The member id that each consumer was last given, and the last with which it has completed a join.
    std::map<NodeId, MemberId> givenIds_;
    std::map<NodeId, MemberId> confirmedIds_;
    std::map<NodeId, std::optional<Instant>> deposedAnswers_;
    std::map<NodeId, Instance> instances_;
    std::map<Instance, std::vector<Claim>> claims_;
    std::vector<Crash> crashes_;
};

} // namespace lab::test
