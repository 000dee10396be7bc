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
#include <vector>

// The requests between a consumer and its group's coordinator.

namespace lab {

/// Who a request claims to come from.
struct MemberIdentity {
    GroupId group;
    /// Empty until the coordinator has handed one out.
    MemberId member;
    std::optional<std::string> instanceId;
    Generation generation = kNoGeneration;

    /// It leaves out the generation, for which each request has another name.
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
    /// The user data of an assignor that claims other partitions than those held.
    struct Memory {
        Partitions assignment;
        Generation generation = kNoGeneration;

        bool operator==(const Memory&) const = default;
    };

    std::vector<TopicId> topics;
    Partitions owned;
    Generation generation = kNoGeneration;
    std::optional<Memory> memory;
    /// What a real member sent, which may say more than the fields above, and is passed on as it is.
    NullableBytes verbatim;

    bool operator==(const Subscription&) const = default;
};

/// A group of another type, such as Kafka Connect's, has members whose bytes mean something else.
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

    GroupId group;

    void describe(auto& fields) const { fields("Key", group); }
};

struct JoinGroupResponse {
    struct Member {
        MemberId id;
        std::optional<std::string> instanceId;
        Subscription subscription;
    };

    ErrorCode error = ErrorCode::None;
    /// A static leader that returns without a rebalance must not make a new assignment.
    bool skipAssignment = false;
    Generation generation = kNoGeneration;
    MemberId member;
    MemberId leader;
    std::string protocol;
    /// Only the leader is told.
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
    /// In order of preference.
    std::vector<GroupProtocol> protocols;
    std::string protocolType{kConsumerProtocolType};
    /// False for a client from before Kafka 2.2, which expects to be let in at its first request.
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
    /// As a real leader wrote it.
    NullableBytes verbatim;

    void describe(auto& fields) const { fields("Assignment", assignment); }
};

struct SyncGroupRequest {
    static constexpr std::string_view kApi = "SyncGroup";
    using Response = SyncGroupResponse;

    MemberIdentity identity;
    /// The leader's assignment; empty from everybody else.
    std::map<MemberId, Partitions> assignments;
    /// The same, as a real leader wrote it.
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

// Under KIP-848 a member's generation is its member epoch, of which these have a meaning of their own.
inline constexpr Generation kJoinEpoch{0};
inline constexpr Generation kLeaveEpoch{-1};
/// A static member goes, and its partitions are to be kept for its successor.
inline constexpr Generation kStaticLeaveEpoch{-2};

struct ConsumerGroupHeartbeatResponse {
    ErrorCode error = ErrorCode::None;
    MemberId member;
    Generation memberEpoch;
    Duration heartbeatInterval{};
    /// What the member may own now, sorted. Empty if that has not changed.
    std::optional<Partitions> assignment;

    void describe(auto& fields) const {
        fields("MemberId", member);
        fields("MemberEpoch", memberEpoch);
        fields("HeartbeatIntervalMs", heartbeatInterval);
        fields("Assignment", assignment);
    }
};

/// KIP-848's one request for joining, staying, acknowledging and leaving. What is empty has not changed.
struct ConsumerGroupHeartbeatRequest {
    static constexpr std::string_view kApi = "ConsumerGroupHeartbeat";
    using Response = ConsumerGroupHeartbeatResponse;

    struct Profile {
        std::string clientId;
        Duration rebalanceTimeout{};
        std::vector<TopicId> topics;
        /// Empty for no preference.
        std::string serverAssignor;
    };

    MemberIdentity identity;
    std::optional<Profile> profile;
    /// Sorted.
    std::optional<Partitions> owned;
    /// Kafka's request has no such field. It is only for the story of the run.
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

/// The text that a real application keeps beside a commit. Most have none.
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

    void describe(auto& fields) const {
        fields("CommittedOffset", committed);
        fields("CommittedOffset -1", uncommitted);
    }
};

struct OffsetFetchRequest {
    static constexpr std::string_view kApi = "OffsetFetch";
    using Response = OffsetFetchResponse;

    GroupId group;
    Partitions partitions;
    /// In the place of `partitions`.
    bool wantsAll = false;

    void describe(auto& fields) const {
        fields("GroupId", group);
        fields("Topics", partitions);
    }
};

} // namespace lab
