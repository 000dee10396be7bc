#include "broker/observer/ledger.h"

#include <algorithm>

namespace lab {

void Ledger::noteProcessed(const GroupId& group, NodeId consumer, ConsoleEntry entry) {
    const RecordRun& records = entry.records;
    GroupAccount& account = groups_[group];
    account.processed += records.size();
    account.partitions[records.partition].processed.add(records.from, records.to);

    std::deque<ConsoleEntry>& console = consoles_[consumer];
    console.push_back(std::move(entry));
    if (console.size() > kConsoleSize) {
        console.pop_front();
    }
}

void Ledger::noteCommitted(const GroupId& group, PartitionOffset commit) {
    Offset& highest = groups_[group].partitions[commit.partition].highestCommit;
    highest = std::max(highest, commit.offset);
}

ConsumptionTotals Ledger::totalsOf(const GroupId& group) const {
    const auto found = groups_.find(group);
    if (found == groups_.end()) {
        return {};
    }
    const GroupAccount& account = found->second;
    ConsumptionTotals totals{.processed = account.processed, .duplicates = account.processed};
    for (const auto& [partition, read] : account.partitions) {
        totals.duplicates -= read.processed.size();
        totals.skipped += std::max(read.highestCommit, read.processed.end()) - read.processed.size();
    }
    return totals;
}

ProductionTotals Ledger::totalsOf(NodeId producer) const {
    const auto found = producers_.find(producer);
    return found == producers_.end() ? ProductionTotals{} : found->second;
}

std::deque<ConsoleEntry> Ledger::consoleOf(NodeId consumer) const {
    const auto found = consoles_.find(consumer);
    return found == consoles_.end() ? std::deque<ConsoleEntry>{} : found->second;
}

} // namespace lab
