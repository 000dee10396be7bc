#pragma once

#include "broker/core/enum_names.h"
#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "broker/kafka/protocol/error_code.h"
#include "broker/kafka/storage/record.h"

#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <variant>
#include <vector>

// The requests between a consumer and its group's coordinator.
// Kafka: JoinGroupRequest, ConsumerGroupHeartbeatRequest (KIP-848) and others in common.requests.

namespace lab {

/// Who a request claims to come from.
struct MemberIdentity {
    GroupId group;
    /// Empty until the coordinator has given the member an id.
    MemberId member;
    std::optional<std::string> instanceId;
    Generation generation = kNoGeneration;

    /// Leaves out the generation, because its field has a different name from request to request.
    void describe(auto& fields) const {
        fields("GroupId", group);
        fields("MemberId", member);
        if (instanceId) {
            fields("GroupInstanceId", *instanceId);
        }
    }
};

/// What a member tells the group's leader. The coordinator passes it on.
struct Subscription {
    /// The assignor's user data. It carries the partitions that the member claims when they differ from those
    /// that it holds, such as its previous assignment for the sticky assignor.
    struct Memory {
        Partitions assignment;
        Generation generation = kNoGeneration;

        bool operator==(const Memory&) const = default;
    };

    std::vector<TopicId> topics;
    Partitions owned;
    Generation generation = kNoGeneration;
    std::optional<Memory> memory;
    /// The bytes that a real member sent. They may say more than the fields above, and are passed on
    /// unchanged.
    NullableBytes verbatim;

    bool operator==(const Subscription&) const = default;
};

/// The protocol type of consumers. In a group with another type, such as Kafka Connect's, the members' bytes
/// are not subscriptions and assignments.
inline constexpr std::string_view kConsumerProtocolType = "consumer";

/// A strategy that a member offers, which Kafka's coordinator calls a protocol.
struct GroupProtocol {
    std::string name;
    Subscription subscription;

    bool operator==(const GroupProtocol&) const = default;
};

struct FindCoordinatorResponse {
    ErrorCode error = ErrorCode::None;
    std::optional<BrokerId> coordinator;

    void describe(auto& fields) const { fields("NodeId", coordinator.value_or(BrokerId{-1})); }
};

struct FindCoordinatorRequest {
    static constexpr std::string_view kApi = "FindCoordinator";
    using Response = FindCoordinatorResponse;
    using Key = std::variant<GroupId, TransactionalId>;

    Key key;

    void describe(auto& fields) const {
        std::visit([&fields](const auto& id) { fields("Key", id); }, key);
        if (std::holds_alternative<TransactionalId>(key)) {
            fields("KeyType", "transaction");
        }
    }
};

struct JoinGroupResponse {
    struct Member {
        MemberId id;
        std::optional<std::string> instanceId;
        Subscription subscription;
    };

    ErrorCode error = ErrorCode::None;
    /// Tells a static leader that has rejoined without a rebalance not to make a new assignment (KIP-814).
    bool skipAssignment = false;
    Generation generation = kNoGeneration;
    MemberId member;
    MemberId leader;
    std::string protocol;
    /// All members with their subscriptions. Only the group's leader gets this list.
    std::vector<Member> members;

    void describe(auto& fields) const {
        fields("GenerationId", generation);
        fields("ProtocolName", protocol);
        fields("Leader", leader);
        fields("MemberId", member);
        fields("Members", std::views::transform(members, &Member::id));
    }
};

struct JoinGroupRequest {
    static constexpr std::string_view kApi = "JoinGroup";
    using Response = JoinGroupResponse;

    MemberIdentity identity;
    std::string clientId;
    Duration sessionTimeout{};
    Duration rebalanceTimeout{};
    /// The assignors that the member supports, in order of preference.
    std::vector<GroupProtocol> protocols;
    std::string protocolType{kConsumerProtocolType};
    /// False for a client from before Kafka 2.2, which does not know MEMBER_ID_REQUIRED (KIP-394) and expects
    /// its first JoinGroup to succeed.
    bool knowsMemberIdRequired = true;

    void describe(auto& fields) const {
        identity.describe(fields);
        fields("SessionTimeoutMs", sessionTimeout);
        fields("RebalanceTimeoutMs", rebalanceTimeout);
        fields("Protocols", std::views::transform(protocols, &GroupProtocol::name));
        if (!protocols.empty()) {
            fields("Topics", protocols.front().subscription.topics);
            fields("OwnedPartitions", protocols.front().subscription.owned);
        }
    }
};

struct SyncGroupResponse {
    ErrorCode error = ErrorCode::None;
    Partitions assignment;
    /// The assignment's raw bytes, if the coordinator has them, as it does when the leader is a real client.
    NullableBytes verbatim;

    void describe(auto& fields) const { fields("Assignment", assignment); }
};

struct SyncGroupRequest {
    static constexpr std::string_view kApi = "SyncGroup";
    using Response = SyncGroupResponse;

    MemberIdentity identity;
    /// Each member's partitions. Only the group's leader fills this in.
    std::map<MemberId, Partitions> assignments;
    /// Each member's assignment as raw bytes, if the leader is a real client.
    std::map<MemberId, std::string> verbatim;

    void describe(auto& fields) const {
        identity.describe(fields);
        fields("GenerationId", identity.generation);
        for (const auto& [member, partitions] : assignments) {
            fields(member, partitions);
        }
    }
};

struct HeartbeatResponse {
    ErrorCode error = ErrorCode::None;
};

struct HeartbeatRequest {
    static constexpr std::string_view kApi = "Heartbeat";
    using Response = HeartbeatResponse;

    MemberIdentity identity;

    void describe(auto& fields) const {
        identity.describe(fields);
        fields("GenerationId", identity.generation);
    }
};

enum class LeaveReason {
    Closing,
    PollTimeout,
};

struct LeaveGroupResponse {
    ErrorCode error = ErrorCode::None;
};

struct LeaveGroupRequest {
    static constexpr std::string_view kApi = "LeaveGroup";
    using Response = LeaveGroupResponse;

    MemberIdentity identity;
    LeaveReason reason = LeaveReason::Closing;

    void describe(auto& fields) const {
        identity.describe(fields);
        fields("Reason", nameAmong(reason, {"closing", "poll timeout"}));
    }
};

// Under KIP-848 a member's generation is its member epoch. A heartbeat with one of these special epochs joins
// or leaves the group.
inline constexpr Generation kJoinEpoch{0};
inline constexpr Generation kLeaveEpoch{-1};
/// A static member leaves for a restart, and the coordinator keeps its partitions for its next process.
inline constexpr Generation kStaticLeaveEpoch{-2};

struct ConsumerGroupHeartbeatResponse {
    ErrorCode error = ErrorCode::None;
    MemberId member;
    Generation memberEpoch;
    Duration heartbeatInterval{};
    /// The partitions that the member may own now, sorted. It is not set if they have not changed.
    std::optional<Partitions> assignment;

    void describe(auto& fields) const {
        fields("MemberId", member);
        fields("MemberEpoch", memberEpoch);
        fields("HeartbeatIntervalMs", heartbeatInterval);
        fields("Assignment", assignment);
    }
};

/// KIP-848's one request for joining, staying alive, acknowledging an assignment and leaving. An optional
/// field that is not set has not changed since the last heartbeat.
struct ConsumerGroupHeartbeatRequest {
    static constexpr std::string_view kApi = "ConsumerGroupHeartbeat";
    using Response = ConsumerGroupHeartbeatResponse;

    struct Profile {
        std::string clientId;
        Duration rebalanceTimeout{};
        std::vector<TopicId> topics;
        /// The assignor that the member prefers. Empty if it has no preference.
        std::string serverAssignor;
    };

    MemberIdentity identity;
    std::optional<Profile> profile;
    /// The partitions that the member owns, sorted. Sending them acknowledges an assignment.
    std::optional<Partitions> owned;
    /// Kafka's request has no such field. It only lets the lab report why the member left.
    LeaveReason reason = LeaveReason::Closing;

    void describe(auto& fields) const {
        identity.describe(fields);
        fields("MemberEpoch", identity.generation);
        if (profile) {
            fields("RebalanceTimeoutMs", profile->rebalanceTimeout);
            fields("SubscribedTopicNames", profile->topics);
            fields("ServerAssignor", profile->serverAssignor.empty() ? "null" : profile->serverAssignor);
        }
        fields("TopicPartitions", owned);
    }
};

/// The metadata string that a real application may store with each committed offset. Most store none.
using CommitMetadata = std::map<TopicPartition, std::string>;

struct OffsetCommitResponse {
    ErrorCode error = ErrorCode::None;
};

struct OffsetCommitRequest {
    static constexpr std::string_view kApi = "OffsetCommit";
    using Response = OffsetCommitResponse;

    MemberIdentity identity;
    std::vector<PartitionOffset> offsets;
    CommitMetadata metadata;

    void describe(auto& fields) const {
        identity.describe(fields);
        fields("GenerationIdOrMemberEpoch", identity.generation);
        fields("Topics", offsets);
    }
};

struct OffsetFetchResponse {
    ErrorCode error = ErrorCode::None;
    std::vector<PartitionOffset> committed;
    Partitions uncommitted;
    CommitMetadata metadata;
    /// A transaction that has not ended has offsets for these, so the consumer must ask again.
    Partitions unstable;

    void describe(auto& fields) const {
        fields("CommittedOffset", committed);
        fields("CommittedOffset -1", uncommitted);
        if (!unstable.empty()) {
            fields(ErrorCode::UnstableOffsetCommit, unstable);
        }
    }
};

struct OffsetFetchRequest {
    static constexpr std::string_view kApi = "OffsetFetch";
    using Response = OffsetFetchResponse;

    GroupId group;
    Partitions partitions;
    /// Asks for all of the group's committed offsets. `partitions` is then ignored.
    bool wantsAll = false;
    /// Consumers of either isolation level ask for this, and admin tools do not (KIP-447).
    bool requiresStable = false;

    void describe(auto& fields) const {
        fields("GroupId", group);
        fields("Topics", partitions);
    }
};

} // namespace lab
