#include "broker/coordinator/group_offsets.h"

namespace lab {

void GroupOffsets::commit(GroupContext& context, std::optional<ReplyTo> member,
                          const std::vector<PartitionOffset>& offsets) {
    std::vector<Payload> records;
    records.reserve(offsets.size());
    for (const PartitionOffset& commit : offsets) {
        const OffsetCommitValue value{commit.offset, commit.lastEpoch, context.now()};
        records.push_back({keyOf(context.names(), commit.partition), encode(value)});
    }
    pending_.emplace(context.store(std::move(records)), PendingCommit{member, offsets, context.now()});
}

void GroupOffsets::onWriteFinished(GroupContext& context, WriteId write, ErrorCode error) {
    const auto entry = pending_.extract(write);
    if (!entry) {
        return;
    }
    PendingCommit& finished = entry.mapped();
    std::optional<NodeId> member;
    if (finished.member) {
        member = finished.member->node;
        context.reply(*finished.member,
                      OffsetCommitResponse{coordinatorErrorFor(error, ErrorCode::InvalidCommitOffsetSize)});
    }
    if (error != ErrorCode::None) {
        return;
    }
    for (const PartitionOffset& commit : finished.offsets) {
        commits_[commit.partition] = {commit.offset, commit.lastEpoch, finished.commitTime};
        context.ledger().noteCommitted(group_, commit);
    }
    context.announce(event::Committed{group_, member, std::move(finished.offsets)});
}

OffsetFetchResponse GroupOffsets::fetch(const Partitions& partitions) const {
    OffsetFetchResponse response;
    for (const TopicPartition partition : partitions) {
        if (const auto commit = commits_.find(partition); commit != commits_.end()) {
            response.committed.push_back({partition, commit->second.offset, commit->second.leaderEpoch});
        } else {
            response.uncommitted.push_back(partition);
        }
    }
    return response;
}

void GroupOffsets::expire(GroupContext& context, const Group& membership, std::optional<Instant> emptySince) {
    const bool isEmpty = membership.state() == GroupState::Empty;
    if (!isEmpty && membership.state() != GroupState::Stable) {
        return;
    }
    const std::set<TopicId> subscribed = membership.subscribedTopics();
    Partitions expired;
    std::vector<Payload> tombstones;
    for (const auto& [partition, value] : commits_) {
        const Instant unusedSince = isEmpty ? emptySince.value_or(value.commitTime) : value.commitTime;
        if (!subscribed.contains(partition.topic) &&
            context.now() - unusedSince >= context.config().offsetsRetention) {
            expired.push_back(partition);
            tombstones.push_back({.key = keyOf(context.names(), partition)});
        }
    }
    if (expired.empty()) {
        return;
    }
    for (const TopicPartition partition : expired) {
        commits_.erase(partition);
    }
    context.store(std::move(tombstones));
    context.announce(event::OffsetsExpired{group_, std::move(expired)});
}

std::optional<Offset> GroupOffsets::committed(TopicPartition partition) const {
    const auto commit = commits_.find(partition);
    return commit == commits_.end() ? std::nullopt : std::optional(commit->second.offset);
}

std::string GroupOffsets::keyOf(const Names& names, TopicPartition partition) const {
    return encode(OffsetsKey{group_, names.nameOf(partition)});
}

} // namespace lab
