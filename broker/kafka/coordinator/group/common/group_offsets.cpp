#include "broker/kafka/coordinator/group/common/group_offsets.h"

namespace lab {

void GroupOffsets::commit(GroupContext& context, const ReplyTo& member,
                          const std::vector<PartitionOffset>& offsets, const CommitMetadata& metadata) {
    PendingCommit pending{member, offsets};
    std::vector<Payload> records;
    records.reserve(offsets.size());
    for (const PartitionOffset& commit : offsets) {
        OffsetCommitValue value{commit.offset, commit.lastEpoch,
                                context.now() + context.cluster().unixTimeAtStart};
        if (const auto text = metadata.find(commit.partition); text != metadata.end()) {
            value.metadata = text->second;
        }
        records.push_back({keyOf(context.names(), commit.partition), encode(value)});
        pending.values.push_back(std::move(value));
    }
    pending_.emplace(context.store(std::move(records)), std::move(pending));
}

void GroupOffsets::onWriteFinished(GroupContext& context, WriteId write, ErrorCode error) {
    const auto entry = pending_.extract(write);
    if (!entry) {
        return;
    }
    PendingCommit& finished = entry.mapped();
    const bool isHidden = error == ErrorCode::RequestTimedOut && context.cluster().kafka->hidesCommitTimeouts;
    context.reply(finished.member,
                  OffsetCommitResponse{isHidden
                                           ? ErrorCode::CoordinatorNotAvailable
                                           : coordinatorErrorFor(error, ErrorCode::InvalidCommitOffsetSize)});
    if (error != ErrorCode::None) {
        return;
    }
    auto value = finished.values.begin();
    for (const PartitionOffset& commit : finished.offsets) {
        commits_[commit.partition] = std::move(*value++);
        context.observer().onCommitStored(group_, commit);
    }
    const NodeId sender = finished.member.node;
    const bool isReset = sender == context.cluster().administrator();
    context.announce(event::Committed{group_, isReset ? std::nullopt : std::optional(sender),
                                      std::move(finished.offsets)});
}

OffsetFetchResponse GroupOffsets::fetch(const OffsetFetchRequest& request) const {
    OffsetFetchResponse response;
    for (const TopicPartition partition : request.wantsAll ? committedPartitions() : request.partitions) {
        const auto commit = commits_.find(partition);
        if (commit == commits_.end()) {
            response.uncommitted.push_back(partition);
            continue;
        }
        response.committed.push_back({partition, commit->second.offset, commit->second.leaderEpoch});
        if (!commit->second.metadata.empty()) {
            response.metadata[partition] = commit->second.metadata;
        }
    }
    return response;
}

void GroupOffsets::remove(GroupContext& context, Partitions partitions) {
    std::erase_if(partitions, [this](TopicPartition partition) { return !commits_.contains(partition); });
    if (!partitions.empty()) {
        erase(context, partitions);
        context.announce(event::OffsetsDeleted{group_, std::move(partitions)});
    }
}

void GroupOffsets::expire(GroupContext& context, const Group& membership) {
    const bool isEmpty = membership.state() == GroupState::Empty;
    if (!isEmpty && membership.state() != GroupState::Stable) {
        return;
    }
    const std::set<TopicId> subscribed = membership.subscribedTopics();
    Partitions expired;
    for (const auto& [partition, value] : commits_) {
        const Instant committedAt = value.commitTime - context.cluster().unixTimeAtStart;
        const Instant unusedSince = isEmpty ? membership.retentionStart().value_or(committedAt) : committedAt;
        if (!subscribed.contains(partition.topic) &&
            context.now() - unusedSince >= context.config().offsetsRetention) {
            expired.push_back(partition);
        }
    }
    if (!expired.empty()) {
        erase(context, expired);
        context.announce(event::OffsetsExpired{group_, std::move(expired)});
    }
}

Partitions GroupOffsets::committedPartitions() const {
    Partitions partitions;
    partitions.reserve(commits_.size());
    for (const auto& [partition, value] : commits_) {
        partitions.push_back(partition);
    }
    return partitions;
}

std::optional<Offset> GroupOffsets::committed(TopicPartition partition) const {
    const auto commit = commits_.find(partition);
    return commit == commits_.end() ? std::nullopt : std::optional(commit->second.offset);
}

void GroupOffsets::erase(GroupContext& context, const Partitions& partitions) {
    std::vector<Payload> tombstones;
    for (const TopicPartition partition : partitions) {
        commits_.erase(partition);
        tombstones.push_back({.key = keyOf(context.names(), partition)});
    }
    context.store(std::move(tombstones));
}

std::string GroupOffsets::keyOf(const Names& names, TopicPartition partition) const {
    return encode(OffsetsKey{group_, names.nameOf(partition)});
}

} // namespace lab
