#include "broker/kafka/coordinator/group/common/group_offsets.h"

#include <ranges>

namespace lab {

void GroupOffsets::load(const StoredGroup& stored) {
    commits_ = stored.commits;
    WriteId write;
    for (const TransactionalOffsets& offsets : stored.pending) {
        --write.value;
        inTransactions_.emplace(write, InTransaction{offsets});
    }
}

void GroupOffsets::commit(GroupContext& context, const ReplyTo& member, const OffsetCommitRequest& request,
                          std::optional<ProducerIdAndEpoch> producer) {
    Commits commits;
    std::vector<Payload> records;
    records.reserve(request.offsets.size());
    for (const PartitionOffset& commit : request.offsets) {
        OffsetCommitValue value{commit.offset, commit.lastEpoch,
                                context.now() + context.cluster().unixTimeAtStart};
        if (const auto text = request.metadata.find(commit.partition); text != request.metadata.end()) {
            value.metadata = text->second;
        }
        records.push_back({keyOf(context.names(), commit.partition), encode(value)});
        commits[commit.partition] = std::move(value);
    }

    const WriteId write = context.store(std::move(records), producer);
    if (producer) {
        inTransactions_.emplace(write,
                                InTransaction{{producer->id, std::exchange(commits, {})}, member.node});
    }
    unreplicated_.emplace(write, UnreplicatedCommit{member, std::move(commits), producer.has_value()});
}

void GroupOffsets::onMarker(GroupContext& context, const TransactionMarker& marker) {
    for (auto entry = inTransactions_.begin(); entry != inTransactions_.end();) {
        if (entry->second.producer != marker.producer.id) {
            ++entry;
            continue;
        }
        auto ended = inTransactions_.extract(entry++);
        InTransaction& offsets = ended.mapped();
        if (marker.result == TransactionResult::Commit && !offsets.commits.empty()) {
            apply(context, ended.key(), std::move(offsets.commits),
                  {.member = offsets.member, .producer = offsets.producer});
        }
    }
}

void GroupOffsets::onWriteFinished(GroupContext& context, WriteId write, ErrorCode error) {
    const auto entry = unreplicated_.extract(write);
    if (!entry) {
        return;
    }
    UnreplicatedCommit& finished = entry.mapped();
    const bool isHidden = error == ErrorCode::RequestTimedOut && context.cluster().kafka->hidesCommitTimeouts;
    const ErrorCode told = isHidden ? ErrorCode::CoordinatorNotAvailable
                                    : coordinatorErrorFor(error, ErrorCode::InvalidCommitOffsetSize);
    if (finished.isTransactional) {
        context.reply(finished.member, TxnOffsetCommitResponse{told});
        // A write that has timed out is in the log all the same.
        if (error != ErrorCode::None && error != ErrorCode::RequestTimedOut) {
            inTransactions_.erase(write);
        }
        return;
    }

    context.reply(finished.member, OffsetCommitResponse{told});
    if (error == ErrorCode::None) {
        const NodeId sender = finished.member.node;
        const bool isReset =
            sender == context.cluster().administrator() || context.names().terminals.contains(sender);
        apply(context, write, std::move(finished.commits),
              {.member = isReset ? std::nullopt : std::optional(sender)});
    }
}

/// The record that is latest in the log counts. So these commits replace those that an open transaction has
/// written before them, even if that transaction commits later.
void GroupOffsets::apply(GroupContext& context, WriteId write, Commits commits,
                         event::Committed announcement) {
    announcement.group = group_;
    announcement.offsets.reserve(commits.size());
    for (auto& [partition, value] : commits) {
        announcement.offsets.push_back({partition, value.offset, value.leaderEpoch});
        context.observer().onCommitStored(group_, announcement.offsets.back());
        commits_[partition] = std::move(value);
        for (auto earlier = inTransactions_.begin(); earlier != inTransactions_.lower_bound(write);
             ++earlier) {
            earlier->second.commits.erase(partition);
        }
    }
    context.announce(std::move(announcement));
}

OffsetFetchResponse GroupOffsets::fetch(const OffsetFetchRequest& request) const {
    OffsetFetchResponse response;
    for (const TopicPartition partition : request.wantsAll ? committedPartitions() : request.partitions) {
        if (request.requiresStable && pendingIn(partition)) {
            response.unstable.push_back(partition);
            continue;
        }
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
        if (!subscribed.contains(partition.topic) && !pendingIn(partition) &&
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

std::optional<std::pair<ProducerId, Offset>> GroupOffsets::pendingIn(TopicPartition partition) const {
    for (const auto& [write, offsets] : std::views::reverse(inTransactions_)) {
        if (const auto commit = offsets.commits.find(partition); commit != offsets.commits.end()) {
            return std::pair(offsets.producer, commit->second.offset);
        }
    }
    return std::nullopt;
}

void GroupOffsets::erase(GroupContext& context, const Partitions& partitions) {
    std::vector<Payload> tombstones;
    for (const TopicPartition partition : partitions) {
        commits_.erase(partition);
        for (auto& [write, offsets] : inTransactions_) {
            offsets.commits.erase(partition);
        }
        tombstones.push_back({.key = keyOf(context.names(), partition)});
    }
    context.store(std::move(tombstones));
}

std::string GroupOffsets::keyOf(const Names& names, TopicPartition partition) const {
    return encode(OffsetsKey{group_, names.nameOf(partition)});
}

} // namespace lab
