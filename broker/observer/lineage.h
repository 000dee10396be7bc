#pragma once

#include "broker/log/partition_log.h"
#include "broker/protocol/data_messages.h"

namespace lab {

/// One partition as its latest leader has it, and the acknowledgements given for it by all leaders so far.
class Lineage {
public:
    /// False for a broker that is acting on old news.
    bool adopt(BrokerId leader, LeaderEpoch epoch, const PartitionLog& log);
    /// The leader's log has grown, or lost old records.
    void update(const PartitionLog& log);
    void noteAcked(NodeId producer, WrittenRange range);

    /// The last broker to take the lead. It may have died since.
    std::optional<BrokerId> leader() const { return leader_; }
    Offset logEnd() const { return logEnd_; }
    std::int64_t recordCount() const { return recordCount_; }

    /// How many of those records the leader's log lacks, other than by retention or compaction.
    std::int64_t missingOf(WrittenRange range) const;
    /// By producer, the same for all that has been acknowledged.
    std::map<NodeId, std::int64_t> missingAcked() const;

private:
    struct Acked {
        NodeId producer;
        WrittenRange range;
    };

    std::optional<BrokerId> leader_;
    LeaderEpoch epoch_ = kNoEpoch;
    LeaderEpochs epochs_;
    Offset logStart_ = 0;
    Offset logEnd_ = 0;
    std::int64_t recordCount_ = 0;
    std::vector<Acked> acked_;
};

} // namespace lab
