#pragma once

#include "broker/core/names.h"
#include "broker/kafka/protocol/consumer_protocol.h"
#include "broker/kafka/protocol/group_messages.h"
#include "broker/kafka/storage/record_batch.h"

#include <optional>
#include <string>
#include <vector>

// The records of __consumer_offsets, in Kafka's own bytes. The times in them are Unix times: see
// ClusterConfig::unixTimeAtStart.
// Kafka: OffsetCommitKey, OffsetCommitValue, GroupMetadataKey and GroupMetadataValue.

namespace lab {

/// The numbers are the key versions by which Kafka tells the records apart. Those from 3 to 8 belong to
/// KIP-848.
enum class OffsetsRecordKind : std::int16_t {
    Commit = 1,
    GroupMetadata = 2,
    GroupEpoch = 3,
    PartitionMetadata = 4,
    MemberMetadata = 5,
    TargetEpoch = 6,
    MemberTarget = 7,
    MemberAssignment = 8,
    ShareMemberMetadata = 10,
    ShareGroupEpoch = 11,
    ShareTargetEpoch = 12,
    ShareMemberTarget = 13,
    ShareMemberAssignment = 14,
    SharePartitionsWithState = 15,
};

struct OffsetsKey {
    GroupId group;
    /// Set only in the key of a committed offset.
    std::optional<PartitionName> partition;
    OffsetsRecordKind kind = partition ? OffsetsRecordKind::Commit : OffsetsRecordKind::GroupMetadata;
    /// Set only in the kinds of record that are about one member.
    std::optional<MemberId> member;
};

struct OffsetCommitValue {
    Offset offset = 0;
    LeaderEpoch leaderEpoch = kNoEpoch;
    Instant commitTime;
    std::string metadata;
};

struct GroupMetadataValue {
    struct Member {
        MemberId id;
        std::optional<std::string> instanceId;
        std::string clientId;
        std::string clientHost;
        Duration rebalanceTimeout{};
        Duration sessionTimeout{};
        /// The coordinator stores these bytes as they are; see encodeSubscription() and encodeAssignment().
        std::string subscription;
        std::string assignment;
    };

    Generation generation;
    /// `protocol` and `leader` are empty for a group without members.
    std::string protocol;
    MemberId leader;
    Instant stateTime;
    std::vector<Member> members;
    std::string protocolType{kConsumerProtocolType};
};

std::string encode(const OffsetsKey& key);
std::string encode(const OffsetCommitValue& value);
std::string encode(const GroupMetadataValue& value);

OffsetsKey decodeOffsetsKey(std::string_view bytes);
OffsetCommitValue decodeOffsetCommit(std::string_view bytes);
GroupMetadataValue decodeGroupMetadata(std::string_view bytes);

/// The simulated network has no addresses, so a member's host is its node's name after a slash.
inline std::string hostOf(NodeId node, const Names& names) {
    return "/" + names.nodes[node];
}

inline NodeId nodeAtHost(const std::string& host, const Names& names) {
    return names.nodes.at(host.substr(1));
}

} // namespace lab
