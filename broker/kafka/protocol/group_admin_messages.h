#pragma once

#include "broker/core/group_type.h"
#include "broker/kafka/protocol/group_messages.h"
#include "broker/kafka/protocol/group_state.h"

#include <string>

namespace lab {

// The requests by which an administrator asks a coordinator about its groups.

struct GroupListing {
    GroupId id;
    GroupType type = GroupType::Classic;
    GroupState state = GroupState::Dead;
    /// It is "consumer" unless the members are not consumers, as those of Kafka Connect.
    std::string protocolType;
};

struct ListGroupsResponse {
    ErrorCode error = ErrorCode::None;
    std::vector<GroupListing> groups;
};

/// For those that the broker coordinates.
struct ListGroupsRequest {
    using Response = ListGroupsResponse;
};

struct DescribeGroupResponse {
    struct Member {
        MemberId id;
        std::optional<std::string> instanceId;
        std::string clientId;
        std::string host;

        // Only in a stable classic group, in the consumer protocol's bytes.
        std::string subscription;
        std::string assignment;

        // Only under KIP-848.
        Generation epoch;
        std::vector<TopicId> topics;
        Partitions assigned;
        Partitions target;
    };

    ErrorCode error = ErrorCode::None;
    GroupListing group;
    std::string protocol;
    Generation epoch;
    Generation targetEpoch;
    std::vector<Member> members;
};

struct DescribeGroupRequest {
    using Response = DescribeGroupResponse;

    GroupId group;
};

struct DeleteGroupResponse {
    ErrorCode error = ErrorCode::None;
};

struct DeleteGroupRequest {
    using Response = DeleteGroupResponse;

    GroupId group;
};

struct OffsetDeleteResponse {
    ErrorCode error = ErrorCode::None;
    /// Their commits stay, as the group subscribes to them.
    Partitions subscribed;
};

struct OffsetDeleteRequest {
    using Response = OffsetDeleteResponse;

    GroupId group;
    Partitions partitions;
};

} // namespace lab
