#pragma once

#include "broker/kafka/coordinator/group/common/group.h"
#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "broker/kafka/coordinator/group/common/stored_groups.h"

#include <map>
#include <optional>

namespace lab {

/// One group's latest commits: the coordinator's cache of its records in __consumer_offsets.
/// Kafka: OffsetMetadataManager.
class GroupOffsets {
public:
    using Commits = std::map<TopicPartition, OffsetCommitValue>;

    explicit GroupOffsets(GroupId group) : group_(std::move(group)) {}
    void load(const StoredGroup& stored);

    /// Writes the offsets to __consumer_offsets. They take effect, and the member is answered, once the write
    /// is replicated. With a `producer` they are in its transaction, and take effect only with its marker.
    void commit(GroupContext& context, const ReplyTo& member, const OffsetCommitRequest& request,
                std::optional<ProducerIdAndEpoch> producer = std::nullopt);
    /// The marker has been replicated in the group's partition of __consumer_offsets.
    void onMarker(GroupContext& context, const TransactionMarker& marker);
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
    bool isUnused() const { return commits_.empty() && unreplicated_.empty() && inTransactions_.empty(); }
    /// The offset that an open transaction has written for the partition, with its producer. Empty if none
    /// has.
    std::optional<std::pair<ProducerId, Offset>> pendingIn(TopicPartition partition) const;

private:
    struct UnreplicatedCommit {
        ReplyTo member;
        Commits commits;
        bool isTransactional = false;
    };

    struct InTransaction : TransactionalOffsets {
        /// Empty if an earlier coordinator took the request.
        std::optional<NodeId> member;
    };

    void apply(GroupContext& context, WriteId write, Commits commits, event::Committed announcement);
    void erase(GroupContext& context, const Partitions& partitions);
    std::string keyOf(const Names& names, TopicPartition partition) const;

    GroupId group_;
    Commits commits_;
    std::map<WriteId, UnreplicatedCommit> unreplicated_;
    /// In the order of the log. Those that were loaded have negative ids.
    std::map<WriteId, InTransaction> inTransactions_;
};

} // namespace lab
