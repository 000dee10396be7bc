#pragma once

#include "broker/kafka/node/context.h"
#include "broker/kafka/replication/leadership.h"
#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// One broker's copy of one partition.
class Replica {
public:
    Replica(TopicPartition partition, const MetadataImage& image)
        : partition_(partition),
          topicIncarnation_(image.incarnationOf(partition.topic)),
          config_(image.configs[indexOf(partition.topic)]) {}

    /// A log that all replicas have whole before the run starts.
    void startWith(PartitionLog log) {
        log_ = std::move(log);
        highWatermark_ = savedHighWatermark_ = log_.endOffset();
    }

    /// A new process finds the log, and the high watermark as it was last saved.
    void recover();
    void saveHighWatermark() { savedHighWatermark_ = highWatermark_; }

    void lead(Context& context, const PartitionMetadata& state);
    void follow(Context& context, const PartitionMetadata& state);

    /// A retry of a batch that is already in the log succeeds without being stored again.
    ProduceResponse::Partition appendAsLeader(Context& context, const SharedBatch& batch, Acks acks);
    /// Returns whether it has moved.
    bool advanceHighWatermark(const Context& context, const MetadataImage& cluster);

    /// Takes in the leader's answer, unless that is an error which a follower can only wait out.
    bool applyFetched(Context& context, FetchResponse::Partition& fetched);

    void enforceRetention(Context& context);
    void compactIfDue(Context& context);

    TopicPartition partition() const { return partition_; }
    Incarnation topicIncarnation() const { return topicIncarnation_; }
    const TopicConfig& config() const { return *config_; }
    const PartitionLog& log() const { return log_; }
    /// Consumers read below it, and all in-sync replicas have what is there.
    Offset highWatermark() const { return highWatermark_; }
    /// The latest that this process has heard of.
    LeaderEpoch leaderEpoch() const { return leaderEpoch_; }
    /// What a reader is told that takes this for the leader's epoch.
    ErrorCode checkLeaderEpoch(LeaderEpoch believed) const;
    /// Null unless it takes itself for the leader.
    Leadership* leadership() { return leadership_ ? &*leadership_ : nullptr; }
    const Leadership* leadership() const { return leadership_ ? &*leadership_ : nullptr; }

private:
    bool isUnderMinIsr(const TopicConfig& config) const;
    void truncateTo(Context& context, Offset offset);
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
