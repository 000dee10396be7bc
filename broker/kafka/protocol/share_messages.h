#pragma once

#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/protocol/group_messages.h"
#include "broker/kafka/protocol/topic_admin_messages.h"

#include <map>
#include <optional>
#include <vector>

// The requests of a share group's members: heartbeats to the group's coordinator, and fetches and
// acknowledgements to the partitions' leaders.
// Kafka: ShareGroupHeartbeatRequest, ShareFetchRequest and ShareAcknowledgeRequest (KIP-932).

namespace lab {

struct ShareGroupHeartbeatResponse {
    ErrorCode error = ErrorCode::None;
    Generation memberEpoch;
    Duration heartbeatInterval{};
    /// The partitions that the member should fetch from, sorted. It is not set if they have not changed.
    std::optional<Partitions> assignment;

    void describe(auto& fields) const {
        fields("MemberEpoch", memberEpoch);
        fields("HeartbeatIntervalMs", heartbeatInterval);
        fields("Assignment", assignment);
    }
};

/// Joins, stays in or leaves a share group, by the same epochs as ConsumerGroupHeartbeatRequest. The member
/// makes its own id.
struct ShareGroupHeartbeatRequest {
    static constexpr std::string_view kApi = "ShareGroupHeartbeat";
    using Response = ShareGroupHeartbeatResponse;

    MemberIdentity identity;
    std::string clientId;
    /// Sorted. It is not set if the subscription has not changed.
    std::optional<std::vector<TopicId>> topics;
    /// Kafka's request has no such field. It only lets the lab report why the member left.
    LeaveReason reason = LeaveReason::Closing;

    void describe(auto& fields) const {
        identity.describe(fields);
        fields("MemberEpoch", identity.generation);
        fields("SubscribedTopicNames", topics);
    }
};

/// The numbers are those that Kafka sends.
enum class AcknowledgeType : std::int8_t {
    /// There was no record at the offset, as after compaction.
    Gap,
    Accept,
    Release,
    Reject,
    /// The member needs more time, and its lock starts afresh (KIP-1222).
    Renew,
};

/// What a member says of the records at the offsets [from, to).
struct Acknowledgement {
    Offset from = 0;
    Offset to = 0;
    AcknowledgeType type = AcknowledgeType::Accept;
};

/// The offsets [from, to), which a member now holds the lock on.
struct AcquiredRecords {
    Offset from = 0;
    Offset to = 0;
    /// How often they have been delivered, this time included.
    std::int16_t deliveries = 1;
};

/// Names a member's session with one broker.
struct ShareSessionId {
    GroupId group;
    MemberId member;

    auto operator<=>(const ShareSessionId&) const = default;
};

// A session's requests are numbered from the epoch that opens it. A request with the other epoch closes it.
inline constexpr std::int32_t kOpenSessionEpoch = 0;
inline constexpr std::int32_t kCloseSessionEpoch = -1;

/// What ShareFetch and ShareAcknowledge have in common.
struct ShareSessionRequest {
    using Acknowledgements = std::map<TopicPartition, std::vector<Acknowledgement>>;

    ShareSessionId id;
    std::int32_t epoch = kOpenSessionEpoch;
    Acknowledgements acknowledgements;

    void describe(auto& fields) const {
        fields("GroupId", id.group);
        fields("MemberId", id.member);
        fields("ShareSessionEpoch", epoch);
        for (const auto& [partition, ofPartition] : acknowledgements) {
            for (const auto& [from, to, type] : ofPartition) {
                fields(partition, nameAmong(type, {"GAP ", "ACCEPT ", "RELEASE ", "REJECT ", "RENEW "}), from,
                       "..", to - 1);
            }
        }
    }
};

struct ShareFetchResponse {
    struct Partition {
        ErrorCode error = ErrorCode::None;
        ErrorCode acknowledgeError = ErrorCode::None;
        /// Whole batches, of which the member may process only the acquired records.
        std::vector<StoredBatch> batches;
        std::vector<AcquiredRecords> acquired;
    };

    ErrorCode error = ErrorCode::None;
    Duration lockDuration{};
    std::map<TopicPartition, Partition> partitions;

    void describe(auto& fields) const {
        for (const auto& [partition, result] : partitions) {
            if (result.error != ErrorCode::None || result.acknowledgeError != ErrorCode::None) {
                fields(partition, result.error != ErrorCode::None ? result.error : result.acknowledgeError);
            }
            for (const auto& [from, to, deliveries] : result.acquired) {
                fields(partition, "AcquiredRecords ", from, "..", to - 1, ", DeliveryCount ", deliveries);
            }
        }
    }
};

struct ShareFetchLimits {
    Duration maxWait{};
    std::int64_t minBytes = 0;
    std::int64_t maxRecords = 0;
    /// Unless this is set, the fetch goes beyond `maxRecords` to the end of a batch (share.acquire.mode).
    bool isStrict = false;
    /// The first batch is acquired even if it is larger.
    std::int64_t maxBytes = std::numeric_limits<std::int32_t>::max();
};

/// Acquires records. The broker remembers the member's partitions in its session, so a request names only
/// what has changed.
struct ShareFetchRequest {
    static constexpr std::string_view kApi = "ShareFetch";
    using Response = ShareFetchResponse;

    ShareSessionRequest session;
    ShareFetchLimits limits;
    /// Both are sorted.
    Partitions added;
    Partitions forgotten;

    void describe(auto& fields) const {
        session.describe(fields);
        fields("MaxWaitMs", limits.maxWait);
        fields("MaxRecords", limits.maxRecords);
        fields("Topics", added);
        fields("ForgottenTopicsData", forgotten);
    }
};

struct ShareAcknowledgeResponse {
    ErrorCode error = ErrorCode::None;
    Duration lockDuration{};
    std::vector<PartitionError> partitions;

    void describe(auto& fields) const {
        for (const PartitionError& result : partitions) {
            fields(result.partition, result.error);
        }
    }
};

struct ShareAcknowledgeRequest {
    static constexpr std::string_view kApi = "ShareAcknowledge";
    using Response = ShareAcknowledgeResponse;

    ShareSessionRequest session;

    void describe(auto& fields) const { session.describe(fields); }
};

} // namespace lab
