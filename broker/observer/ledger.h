#pragma once

#include "broker/log/record_batch.h"
#include "broker/observer/offset_set.h"

#include <deque>
#include <map>

namespace lab {

struct ConsumptionTotals {
    std::int64_t processed = 0;
    /// Each time that a record was processed after the first.
    std::int64_t duplicates = 0;
    /// Records that nobody processed, though the group has committed or processed beyond them.
    std::int64_t skipped = 0;
};

struct ProductionTotals {
    std::int64_t acked = 0;
    std::int64_t failed = 0;
    /// Acknowledged, and then gone from the leader's log. Only a failover can do that.
    std::int64_t lost = 0;
};

/// Records that a consumer has processed, as its console shows them.
struct ConsoleEntry {
    Instant at;
    RecordRun records;
};

/// What really happened to the records. It stands outside the clients, which write to it and never read it.
class Ledger {
public:
    /// The most entries kept for one consumer's console.
    static constexpr std::size_t kConsoleSize = 100;

    void noteProcessed(const GroupId& group, NodeId consumer, ConsoleEntry entry);
    void noteCommitted(const GroupId& group, PartitionOffset commit);
    void noteAcked(NodeId producer, std::int64_t records) { producers_[producer].acked += records; }
    void noteFailed(NodeId producer, std::int64_t records) { producers_[producer].failed += records; }
    void noteStored(std::int64_t records) { storedRecords_ += records; }

    ConsumptionTotals totalsOf(const GroupId& group) const;
    ProductionTotals totalsOf(NodeId producer) const;
    /// Oldest first.
    std::deque<ConsoleEntry> consoleOf(NodeId consumer) const;
    /// In all logs together.
    std::int64_t storedRecords() const { return storedRecords_; }

private:
    struct PartitionAccount {
        OffsetSet processed;
        Offset highestCommit = 0;
    };

    struct GroupAccount {
        std::map<TopicPartition, PartitionAccount> partitions;
        std::int64_t processed = 0;
    };

    std::map<GroupId, GroupAccount> groups_;
    std::map<NodeId, ProductionTotals> producers_;
    std::map<NodeId, std::deque<ConsoleEntry>> consoles_;
    std::int64_t storedRecords_ = 0;
};

} // namespace lab
