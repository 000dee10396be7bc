#pragma once

#include "broker/kafka/coordinator/group/coordinated_group.h"

#include <map>

namespace lab {

/// The groups whose records are in one partition of __consumer_offsets. Kafka: GroupCoordinatorShard.
///
/// group_coordinator_shard.cpp serves their members, and group_coordinator_shard_admin.cpp an administrator.
class GroupCoordinatorShard {
public:
    // What the coordinator runtime calls.
    void load(CoordinatorContext& context, const PartitionLog& log);
    void onWriteFinished(CoordinatorContext& context, WriteId write, ErrorCode error);
    void unload(CoordinatorContext& context);

    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const SyncGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const HeartbeatRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const LeaveGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo,
                const ConsumerGroupHeartbeatRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const OffsetCommitRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const OffsetFetchRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const DescribeGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const DeleteGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const OffsetDeleteRequest& request);

    void onGroupDeadline(CoordinatorContext& context, const GroupId& id);
    /// Deletes the commits that have expired, and then the groups of which nothing is left.
    void expireOffsets(CoordinatorContext& context);
    void onPartitionsDeleted(CoordinatorContext& context, const Partitions& deleted);

    const std::map<GroupId, CoordinatedGroup>& groups() const { return groups_; }

private:
    /// Hands the group to `handler`. An unknown group is created for that, and kept only if the request has
    /// given it a member or a commit.
    void withGroup(CoordinatorContext& context, const GroupId& id, auto handler);
    /// For a request that only a member of a classic group may send.
    template <typename Request>
    void withClassicGroup(CoordinatorContext& context, const ReplyTo& replyTo, const Request& request,
                          auto handler);
    /// Returns null, and answers the request, if there is no such group.
    template <typename Request>
    CoordinatedGroup* findOrRefuse(Context& context, const ReplyTo& replyTo, const Request& request);

    std::map<GroupId, CoordinatedGroup> groups_;
    GroupWrites writes_;
};

} // namespace lab
