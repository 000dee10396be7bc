#pragma once

#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/storage/partition_log.h"

#include <map>

namespace lab {

/// Tracks one partition's log as its latest leader has it, and the records that any leader has acknowledged.
/// Comparing the two shows which acknowledged records are lost.
class PartitionHistory {
public:
    struct Loss {
        NodeId producer;
        /// It is negative if lost records come back, because a replica that still has them is elected.
        std::int64_t records = 0;
    };

    /// Makes `leader` the latest leader, and returns how many acknowledged records are lost or restored by
    /// that. A call with an outdated epoch changes nothing.
    std::vector<Loss> adopt(BrokerId leader, LeaderEpoch epoch, const PartitionLog& log);
    /// The leader's log has grown, or lost old records.
    void update(const PartitionLog& log);
    void noteAcked(NodeId producer, WrittenRange range);

    /// The last broker to become the partition's leader. It may have died since.
    std::optional<BrokerId> leader() const { return leader_; }
    Offset logEnd() const { return logEnd_; }
    std::int64_t recordCount() const { return recordCount_; }

    /// The offset up to which the latest leader has the records that were written in `epoch`, or 0 if it has
    /// none. Records that retention or compaction has removed count as kept.
    Offset keptUpTo(LeaderEpoch epoch) const;
    std::int64_t missingOf(WrittenRange range) const;
    const LeaderEpochs& epochs() const { return epochs_; }
    /// The offset up to which the latest leader's log is the same as one with these epochs and this end.
    Offset agreedUpTo(const LeaderEpochs& other, Offset otherEnd) const;

private:
    struct Acked {
        NodeId producer;
        WrittenRange range;
    };

    std::optional<BrokerId> leader_;
    LeaderEpoch epoch_ = kNoEpoch;
    LeaderEpochs epochs_;
    /// Where each epoch follows a record of an earlier one. A replica that truncates to its high watermark
    /// can keep old records in place of an epoch's first ones.
    std::map<LeaderEpoch, Offset> keptFrom_;
    Offset logStart_ = 0;
    Offset logEnd_ = 0;
    std::int64_t recordCount_ = 0;
    std::vector<Acked> acked_;
};

} // namespace lab
