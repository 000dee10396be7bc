#include "broker/observer/ledger.h"

#include <algorithm>
#include <utility>

namespace lab {

void Ledger::noteProcessed(const GroupId& group, NodeId consumer, ConsoleEntry entry) {
    const RecordRun& run = entry.records;
    GroupAccount& account = groups_[group];
    OffsetSet& processed = account.partitions[run.partition].processed[run.source.leaderEpoch];
    Read read{.consumer = consumer,
              .partition = run.partition,
              .records = std::ssize(run.records()),
              .from = run.from,
              .to = run.to};
    for (const Record& record : run.records()) {
        const Offset offset = run.source.offsetOf(record);
        read.duplicates += 1 - processed.add(offset, offset + 1);
    }
    account.processed += read.records;
    account.duplicates += read.duplicates;

    if (std::exchange(latestReadsAt_, entry.at) != entry.at) {
        latestReads_.clear();
    }
    latestReads_.push_back(read);

    std::deque<ConsoleEntry>& console = consoles_[consumer];
    console.push_back(std::move(entry));
    if (console.size() > kConsoleSize) {
        console.pop_front();
    }
}

void Ledger::noteCommitted(const GroupId& group, PartitionOffset commit) {
    Offset& highest = groups_[group].partitions[commit.partition].highestCommit;
    highest = std::max(highest, std::min(commit.offset, lineages_.at(commit.partition).logEnd()));
}

void Ledger::noteWritten(NodeId producer, TopicPartition partition, WrittenRange range) {
    Lineage& lineage = lineages_[partition];
    lineage.noteAcked(producer, range);
    // A broker that has been deposed without knowing it goes on acknowledging.
    addLost(partition, {producer, lineage.missingOf(range)});
}

void Ledger::noteDropped(const Request& request) {
    if (request.isProduceWithoutAcks()) {
        for (const auto& [partition, batch] : request.as<ProduceRequest>()->partitions) {
            noteNeverWritten(request.replyTo.node, partition, batch->recordCount());
        }
    }
}

std::int64_t Ledger::noteLeader(TopicPartition partition, BrokerId leader, LeaderEpoch epoch,
                                const PartitionLog& log) {
    Lineage& lineage = lineages_[partition];
    std::int64_t newlyLost = 0;
    for (const Lineage::Loss loss : lineage.adopt(leader, epoch, log)) {
        addLost(partition, loss);
        newlyLost += std::max<std::int64_t>(loss.records, 0);
    }
    noteLogChanged(partition, leader, log);

    // The offsets beyond the new leader's log will stand for other records.
    for (auto& [group, account] : groups_) {
        if (const auto read = account.partitions.find(partition); read != account.partitions.end()) {

            read->second.highestCommit = std::min(read->second.highestCommit, lineage.logEnd());
        }
    }
    return newlyLost;
}

void Ledger::noteLogChanged(TopicPartition partition, BrokerId broker, const PartitionLog& log) {
    if (Lineage& lineage = lineages_[partition]; lineage.leader() == broker) {
        storedRecords_ += log.recordCount() - lineage.recordCount();
        lineage.update(log);
    }
}

void Ledger::noteDeleted(TopicPartition partition) {
    storedRecords_ -= std::exchange(lineages_[partition], {}).recordCount();
    inheritedEnds_[partition] = 0;
    for (auto& [group, account] : groups_) {
        account.partitions.erase(partition);
    }
}

std::span<const Ledger::Read> Ledger::readsAt(Instant time) const {
    return time == latestReadsAt_ ? latestReads_ : std::span<const Read>();
}

ConsumptionTotals Ledger::totalsOf(const GroupId& group) const {
    const auto found = groups_.find(group);
    if (found == groups_.end()) {
        return {};
    }
    const GroupAccount& account = found->second;
    ConsumptionTotals totals{.processed = account.processed, .duplicates = account.duplicates};
    for (const auto& [partition, read] : account.partitions) {

        totals.skipped += skippedIn(read, lineages_.at(partition), inheritedEnds_.at(partition));
    }
    return totals;
}

ProductionTotals Ledger::totalsOf(NodeId producer) const {
    const auto found = producers_.find(producer);
    return found == producers_.end() ? ProductionTotals{} : found->second;
}

std::shared_ptr<const Plan> Ledger::planOf(const GroupId& group) const {
    const auto found = groups_.find(group);
    return found == groups_.end() ? nullptr : found->second.plan;
}

std::deque<ConsoleEntry> Ledger::consoleOf(NodeId consumer) const {
    const auto found = consoles_.find(consumer);
    return found == consoles_.end() ? std::deque<ConsoleEntry>{} : found->second;
}

void Ledger::addLost(TopicPartition partition, Lineage::Loss loss) {
    producers_[loss.producer].lost += loss.records;
    if (loss.records > 0) {
        losses_.append({partition, loss.records});
    }
}

/// Only records that the latest leader has are counted.
std::int64_t Ledger::skippedIn(const PartitionAccount& account, const Lineage& lineage, Offset inheritedEnd) {
    Offset passed = std::max(account.highestCommit, inheritedEnd);
    std::int64_t processed = 0;
    for (const auto& [epoch, offsets] : account.processed) {
        const OffsetSet::Extent kept = offsets.below(lineage.keptUpTo(epoch));
        passed = std::max(passed, kept.end);
        processed += kept.size - offsets.below(std::min(inheritedEnd, kept.end)).size;
    }
    return passed - inheritedEnd - processed;
}

} // namespace lab
