#pragma once

#include "broker/kafka/node/context.h"
#include "broker/kafka/replication/replica_manager.h"

#include <map>
#include <vector>

namespace lab {

/// Whose records each unfinished write to __consumer_offsets holds.
using GroupWrites = std::map<WriteId, GroupId>;

/// The coordinator's Context, with what one group needs besides.
class GroupContext : public Context {
public:
    GroupContext(const Context& context, ReplicaManager& replicas, GroupWrites& writes, const GroupId& group,
                 TopicPartition offsetsPartition)
        : Context(context),
          replicas_(replicas),
          writes_(writes),
          group_(group),
          offsetsPartition_(offsetsPartition) {}

    const CoordinatorConfig& config() const { return cluster().coordinator; }
    const MetadataImage& image() const { return *replicas_.image(); }

    /// Appends one batch to the group's partition of __consumer_offsets. It counts once it is replicated.
    WriteId store(std::vector<Payload> records);

    /// False while that partition is below min.insync.replicas, when a write would be refused at once.
    bool canStore() const;
    /// What a deposed coordinator goes on doing with its copy of the group is no part of the group's story.
    void announce(NodeEvent event);

private:
    ReplicaManager& replicas_;
    GroupWrites& writes_;
    const GroupId& group_;
    TopicPartition offsetsPartition_;
};

/// What a member is told when a write for its group has failed. `ifTooLarge` depends on what was written.
ErrorCode coordinatorErrorFor(ErrorCode writeError, ErrorCode ifTooLarge);

} // namespace lab
