#pragma once

#include "broker/kafka/coordinator/group/coordinated_group.h"
#include "broker/kafka/coordinator/group/share/share_offsets_task.h"

#include <map>

namespace lab {

/// The groups whose records are in one partition of __consumer_offsets. Kafka: GroupCoordinatorShard.
///
/// group_coordinator_shard.cpp serves the members' requests, and group_coordinator_shard_admin.cpp serves
/// admin requests.
class GroupCoordinatorShard {
public:
    // CoordinatorRuntime calls these three.
    void load(CoordinatorContext& context, const PartitionLog& log);
    void onWriteFinished(CoordinatorContext& context, WriteId write, ErrorCode error);
    void unload(CoordinatorContext& context);

    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const JoinGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const SyncGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const HeartbeatRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const LeaveGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo,
                const ConsumerGroupHeartbeatRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo,
                const ShareGroupHeartbeatRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const OffsetCommitRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const OffsetFetchRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const TxnOffsetCommitRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const DescribeGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const DeleteGroupRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const OffsetDeleteRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo,
                const DescribeShareOffsetsRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo, const AlterShareOffsetsRequest& request);
    void handle(CoordinatorContext& context, const ReplyTo& replyTo,
                const DeleteShareOffsetsRequest& request);

    void onMarker(CoordinatorContext& context, const TransactionMarker& marker);
    void onGroupDeadline(CoordinatorContext& context, const GroupId& id);
    /// Deletes the committed offsets that have expired, and then the groups that have neither members nor
    /// offsets. Share groups never expire.
    void expireOffsets(CoordinatorContext& context);
    void onPartitionsDeleted(CoordinatorContext& context, const Partitions& deleted);

    void onShareStateInitialized(CoordinatorContext& context, const SharePartitionKey& key, ErrorCode error);
    /// What the shard's share groups need of the share coordinator since the last call.
    std::vector<ShareCoordinatorRequest> takeStateRequests() { return std::exchange(stateRequests_, {}); }
    std::vector<ShareOffsetsTask> takeShareOffsetsTasks() { return std::exchange(shareOffsetsTasks_, {}); }

    const std::map<GroupId, CoordinatedGroup>& groups() const { return groups_; }

private:
    /// Calls `handler` with the group. An unknown group is created first, and is kept only if the handler has
    /// given it a member or a commit.
    void withGroup(CoordinatorContext& context, const GroupId& id, auto handler);
    /// Calls `handler` with the request's group if that can have classic members, and otherwise answers
    /// UNKNOWN_MEMBER_ID.
    template <typename Request>
    void withGroupOfClassicMember(CoordinatorContext& context, const ReplyTo& replyTo, const Request& request,
                                  auto handler);
    /// If there is no such group, answers the request with GROUP_ID_NOT_FOUND and returns null.
    template <typename Request>
    CoordinatedGroup* findOrRefuse(Context& context, const ReplyTo& replyTo, const Request& request);

    /// Null if there is no such group, or if it is of another type.
    ShareGroup* findShareGroup(const GroupId& id);

    std::map<GroupId, CoordinatedGroup> groups_;
    GroupWrites writes_;
    std::vector<ShareCoordinatorRequest> stateRequests_;
    std::vector<ShareOffsetsTask> shareOffsetsTasks_;
};

} // namespace lab
