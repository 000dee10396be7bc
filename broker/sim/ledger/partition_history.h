#pragma once

#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/storage/partition_log.h"

namespace lab {

/// One partition as its latest leader has it, and the acknowledgements given for it by all leaders so far.
class PartitionHistory {
public:
    struct Loss {
        NodeId producer;
        /// Negative for records that come back, with a replica that had been left behind.
        std::int64_t records = 0;
    };

    /// Returns which acknowledged records go missing. A broker that is acting on old news changes nothing.
    std::vector<Loss> adopt(BrokerId leader, LeaderEpoch epoch, const PartitionLog& log);
    /// The leader's log has grown, or lost old records.
    void update(const PartitionLog& log);
    void noteAcked(NodeId producer, WrittenRange range);

    /// The last broker to take the lead. It may have died since.
    std::optional<BrokerId> leader() const { return leader_; }
    Offset logEnd() const { return logEnd_; }
    std::int64_t recordCount() const { return recordCount_; }

    /// Up to where the leader has the records of that epoch, retention and compaction aside.
    Offset keptUpTo(LeaderEpoch epoch) const;
    std::int64_t missingOf(WrittenRange range) const;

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
