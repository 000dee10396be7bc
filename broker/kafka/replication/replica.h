#pragma once

#include "broker/kafka/node/context.h"
#include "broker/kafka/protocol/log_admin_messages.h"
#include "broker/kafka/replication/leadership.h"
#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// One broker's copy of one partition. Kafka: Partition.
class Replica {
public:
    Replica(TopicPartition partition, const MetadataImage& image)
        : partition_(partition),
          topicIncarnation_(image.incarnationOf(partition.topic)),
          config_(image.configs[indexOf(partition.topic)]) {}

    /// Gives the replica a log that is already fully replicated when the run starts.
    void startWith(PartitionLog log) {
        log_ = std::move(log);
        highWatermark_ = savedHighWatermark_ = log_.endOffset();
    }

    /// Called when the broker restarts. The log survives, but the high watermark falls back to its last
    /// checkpoint.
    void recover();
    void saveHighWatermark() { savedHighWatermark_ = highWatermark_; }

    /// Drops the batches that were appended after `flushedUntil`. Kafka leaves flushing to the operating
    /// system, so a power cut takes them with it.
    void loseUnflushed(Context& context, Instant flushedUntil);

    void reconfigure(const MetadataImage& image) { config_ = image.configs[indexOf(partition_.topic)]; }
    void lead(Context& context, const PartitionMetadata& state);
    void follow(Context& context, const PartitionMetadata& state);

    /// A retry of a batch that is already in the log succeeds without being stored again.
    ProduceResponse::Partition appendAsLeader(Context& context, const SharedBatch& batch, Acks acks);
    /// The error for a marker that comes too late, from a replaced coordinator or for an earlier transaction.
    ErrorCode checkMarker(const TransactionMarker& marker, TransactionVersion version) const;
    /// Returns whether the high watermark has moved.
    bool advanceHighWatermark(Context& context, const MetadataImage& cluster);

    /// Applies the leader's answer to a follower's fetch, by appending or truncating. Returns false for an
    /// error after which the follower can only back off and try again.
    bool applyFetched(Context& context, FetchResponse::Partition& fetched);

    /// Only a leader may be asked.
    DeleteRecordsResponse deleteRecords(Context& context, Offset before);
    void enforceRetention(Context& context);
    void compactIfDue(Context& context);

    TopicPartition partition() const { return partition_; }
    Incarnation topicIncarnation() const { return topicIncarnation_; }
    const TopicConfig& config() const { return *config_; }
    const PartitionLog& log() const { return log_; }
    /// All in-sync replicas have the records below this offset, and consumers may read only those records.
    Offset highWatermark() const { return highWatermark_; }
    Offset lastStableOffset() const { return log_.lastStableOffset(highWatermark_); }
    /// A consumer of that isolation level may read the records below this offset.
    Offset readableEnd(IsolationLevel isolation) const {
        return isolation == IsolationLevel::ReadCommitted ? lastStableOffset() : highWatermark_;
    }
    /// The latest leader epoch that this broker process has heard of.
    LeaderEpoch leaderEpoch() const { return leaderEpoch_; }
    /// The error for a reader that believes the leader epoch to be `believed`. None if that is right, or is
    /// kNoEpoch (KIP-320).
    ErrorCode checkLeaderEpoch(LeaderEpoch believed) const;
    /// Null unless this broker believes that it leads the partition.
    Leadership* leadership() { return leadership_ ? &*leadership_ : nullptr; }
    const Leadership* leadership() const { return leadership_ ? &*leadership_ : nullptr; }

private:
    bool isUnderMinIsr(const TopicConfig& config) const;
    /// The answer to a batch whose producer is out of step: an error, or the place of its earlier copy.
    std::optional<ProduceResponse::Partition> checkProducer(const RecordBatch& batch) const;
    void truncateTo(Context& context, Offset offset, bool isByPowerCut = false);
    void onOldRecordsRemoved(Context& context, NodeEvent event);

    TopicPartition partition_;
    Incarnation topicIncarnation_;
    std::shared_ptr<const TopicConfig> config_;
    PartitionLog log_;
    Offset highWatermark_ = 0;
    Offset savedHighWatermark_ = 0;
    LeaderEpoch leaderEpoch_ = kNoEpoch;
    std::optional<BrokerId> followed_;
    std::optional<Leadership> leadership_;
};

} // namespace lab
