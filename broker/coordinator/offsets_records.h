#pragma once

#include "broker/core/names.h"
#include "broker/log/record_batch.h"
#include "broker/protocol/group_messages.h"

#include <optional>
#include <string>
#include <vector>

// The records of __consumer_offsets, in Kafka's own bytes.

namespace lab {

/// A commit is keyed by group and partition, and group metadata by the group alone.
struct OffsetsKey {
    GroupId group;
    std::optional<PartitionName> partition;
};

struct OffsetCommitValue {
    Offset offset = 0;
    LeaderEpoch leaderEpoch = kNoEpoch;
    Instant commitTime;
};

struct GroupMetadataValue {
    struct Member {
        MemberId id;
        std::optional<std::string> instanceId;
        std::string clientId;
        std::string clientHost;
        Duration rebalanceTimeout{};
        Duration sessionTimeout{};
        /// Opaque to the coordinator; see encodeSubscription() and encodeAssignment().
        std::string subscription;
        std::string assignment;
    };

    Generation generation;
    /// Empty, like `leader`, for a group without members.
    std::string protocol;
    MemberId leader;
    Instant stateTime;
    std::vector<Member> members;
};

std::string encode(const OffsetsKey& key);
std::string encode(const OffsetCommitValue& value);
std::string encode(const GroupMetadataValue& value);
std::string encodeSubscription(const Subscription& subscription, const Names& names);
std::string encodeAssignment(const Partitions& assignment, const Names& names);

OffsetsKey decodeOffsetsKey(std::string_view bytes);
OffsetCommitValue decodeOffsetCommit(std::string_view bytes);
GroupMetadataValue decodeGroupMetadata(std::string_view bytes);
Subscription decodeSubscription(std::string_view bytes, const Names& names);
Partitions decodeAssignment(std::string_view bytes, const Names& names);

} // namespace lab
