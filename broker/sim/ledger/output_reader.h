#pragma once

#include "broker/sim/ledger/offset_set.h"
#include "broker/sim/ledger/partition_history.h"

#include <set>

namespace lab {

/// A group's output, as a read_committed consumer would count it.
struct OutputTotals {
    /// Duplicates included.
    std::int64_t written = 0;
    std::int64_t duplicates = 0;
    /// Inputs below the group's commit that have no output. Poison records do not count.
    std::int64_t missing = 0;
    /// How many of `missing` have their output in a log, though not yet below its last stable offset.
    std::int64_t unstable = 0;

    /// The missing inputs that a reader is not merely waiting for.
    std::int64_t lost() const { return missing - unstable; }
};

/// Reads the topics that consumers write their output to, as a read_committed consumer would, and notes which
/// input each record was made from.
class OutputReader {
public:
    struct Output {
        std::int64_t written = 0;
        std::map<TopicPartition, std::map<LeaderEpoch, OffsetSet>> inputs;
    };

    void follow(const GroupId& group, NodeId consumer, TopicId topic);
    void onHighWatermark(TopicPartition partition, const PartitionLog& log, Offset highWatermark);
    /// Forgets the records that the partition's new leader lacks, or all if its topic is deleted.
    void onLeaderChanged(TopicPartition partition, const PartitionHistory& history);

    /// Null for a group without an output.
    const Output* outputOf(const GroupId& group) const;
    /// The inputs of the group's records in that log that are not aborted, and have not been read yet.
    std::vector<InputRecord> unreadIn(TopicPartition partition, const PartitionLog& log,
                                      const GroupId& group) const;
    const std::set<TopicId>& topics() const { return topics_; }
    std::int64_t recordsRead() const;

private:
    struct Progress {
        Offset position = 0;
        /// They are kept so that all can be counted again after a loss.
        ChunkedList<StoredBatch> batches;
    };

    void count(const RecordBatch& batch);

    std::set<TopicId> topics_;
    std::map<NodeId, GroupId> groups_;
    std::map<TopicPartition, Progress> progress_;
    std::map<GroupId, Output> outputs_;
};

} // namespace lab
