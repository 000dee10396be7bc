#pragma once

#include "broker/core/group_type.h"
#include "broker/kafka/protocol/group_messages.h"
#include "broker/kafka/protocol/group_state.h"

#include <string>

namespace lab {

// The requests by which an administrator asks a coordinator about its groups.
// Kafka: ListGroupsRequest, DescribeGroupsRequest, DeleteGroupsRequest and OffsetDeleteRequest.

struct GroupListing {
    GroupId id;
    GroupType type = GroupType::Classic;
    GroupState state = GroupState::Dead;
    /// "consumer" for a group of consumers. Other clients, such as Kafka Connect's workers, have other types.
    std::string protocolType;
};

struct ListGroupsResponse {
    ErrorCode error = ErrorCode::None;
    std::vector<GroupListing> groups;

    void describe(auto& fields) const { fields("Groups", std::views::transform(groups, &GroupListing::id)); }
};

/// Lists the groups that the receiving broker coordinates.
struct ListGroupsRequest {
    static constexpr std::string_view kApi = "ListGroups";
    using Response = ListGroupsResponse;
};

struct DescribeGroupResponse {
    struct Member {
        MemberId id;
        std::optional<std::string> instanceId;
        std::string clientId;
        std::string host;

        // These two are set only in a stable classic group. They hold the consumer protocol's bytes.
        std::string subscription;
        std::string assignment;

        // The rest are not set in a classic group.
        bool isClassic = false;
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

    void describe(auto& fields) const {
        fields("GroupState", nameOf(group.state));
        fields("Members", std::views::transform(members, &Member::id));
    }
};

struct DescribeGroupRequest {
    static constexpr std::string_view kApi = "DescribeGroups";
    using Response = DescribeGroupResponse;

    GroupId group;

    void describe(auto& fields) const { fields("GroupId", group); }
};

struct DeleteGroupResponse {
    ErrorCode error = ErrorCode::None;
};

struct DeleteGroupRequest {
    static constexpr std::string_view kApi = "DeleteGroups";
    using Response = DeleteGroupResponse;

    GroupId group;

    void describe(auto& fields) const { fields("GroupId", group); }
};

struct OffsetDeleteResponse {
    ErrorCode error = ErrorCode::None;
    /// The partitions whose offsets were not deleted, because the group still subscribes to their topics.
    Partitions subscribed;

    void describe(auto& fields) const {
        for (const TopicPartition partition : subscribed) {
            fields(partition, ErrorCode::GroupSubscribedToTopic);
        }
    }
};

struct OffsetDeleteRequest {
    static constexpr std::string_view kApi = "OffsetDelete";
    using Response = OffsetDeleteResponse;

    GroupId group;
    Partitions partitions;

    void describe(auto& fields) const {
        fields("GroupId", group);
        fields("Topics", partitions);
    }
};

struct DescribeShareOffsetsResponse {
    struct Partition {
        TopicPartition partition;
        /// The start offset as it was last stored, which may trail the leader's. Empty before the first
        /// outcome.
        std::optional<Offset> start;
        /// How many records from there on are acknowledged or archived. Kafka's coordinator asks the leader
        /// for the log's end and sends the lag instead; here the client works that out.
        std::int64_t finished = 0;
    };

    ErrorCode error = ErrorCode::None;
    std::vector<Partition> partitions;

    void describe(auto& fields) const {
        for (const Partition& described : partitions) {
            fields(described.partition, "StartOffset ", described.start.value_or(-1));
        }
    }
};

struct DescribeShareOffsetsRequest {
    static constexpr std::string_view kApi = "DescribeShareGroupOffsets";
    using Response = DescribeShareOffsetsResponse;

    GroupId group;

    void describe(auto& fields) const { fields("GroupId", group); }
};

struct AlterShareOffsetsResponse {
    ErrorCode error = ErrorCode::None;
};

/// Gives a share group without members new start offsets, and forgets what has become of the records there.
/// It creates the group if need be.
struct AlterShareOffsetsRequest {
    static constexpr std::string_view kApi = "AlterShareGroupOffsets";
    using Response = AlterShareOffsetsResponse;

    GroupId group;
    std::vector<PartitionOffset> offsets;

    void describe(auto& fields) const {
        fields("GroupId", group);
        fields("Topics", offsets);
    }
};

struct DeleteShareOffsetsResponse {
    ErrorCode error = ErrorCode::None;
};

/// Makes a share group without members forget a topic.
struct DeleteShareOffsetsRequest {
    static constexpr std::string_view kApi = "DeleteShareGroupOffsets";
    using Response = DeleteShareOffsetsResponse;

    GroupId group;
    TopicId topic;

    void describe(auto& fields) const {
        fields("GroupId", group);
        fields("Topics", topic);
    }
};

} // namespace lab
