#pragma once

#include "broker/kafka/coordinator/group/common/group.h"
#include "broker/kafka/coordinator/group/common/offsets_records.h"

#include <map>
#include <optional>

namespace lab {

/// One group's latest commits: the coordinator's cache of its records in __consumer_offsets.
/// Kafka: OffsetMetadataManager.
class GroupOffsets {
public:
    using Commits = std::map<TopicPartition, OffsetCommitValue>;

    GroupOffsets(GroupId group, Commits stored) : group_(std::move(group)), commits_(std::move(stored)) {}

    /// Writes the offsets to __consumer_offsets. They take effect, and the member is answered, once the write
    /// is replicated.
    void commit(GroupContext& context, const ReplyTo& member, const std::vector<PartitionOffset>& offsets,
                const CommitMetadata& metadata);
    void onWriteFinished(GroupContext& context, WriteId write, ErrorCode error);
    OffsetFetchResponse fetch(const OffsetFetchRequest& request) const;
    /// Writes a tombstone for each of these partitions that has a committed offset.
    void remove(GroupContext& context, Partitions partitions);
    /// Writes a tombstone for each committed offset whose topic no member subscribes to, once
    /// offsets.retention.minutes has passed (KIP-211).
    void expire(GroupContext& context, const Group& membership);

    std::optional<Offset> committed(TopicPartition partition) const;
    const Commits& commits() const { return commits_; }
    Partitions committedPartitions() const;
    bool isUnused() const { return commits_.empty() && pending_.empty(); }

private:
    struct PendingCommit {
        ReplyTo member;
        std::vector<PartitionOffset> offsets;
        std::vector<OffsetCommitValue> values;
    };

    void erase(GroupContext& context, const Partitions& partitions);
    std::string keyOf(const Names& names, TopicPartition partition) const;

    GroupId group_;
    Commits commits_;
    std::map<WriteId, PendingCommit> pending_;
};

} // namespace lab
