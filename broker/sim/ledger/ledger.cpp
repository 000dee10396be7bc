#include "broker/sim/ledger/ledger.h"

#include <algorithm>
#include <utility>

namespace lab {

namespace {

/// Returns how many of them were new to the set.
std::int64_t addOffsetsOf(const RecordRun& run, OffsetSet& offsets) {
    if (std::ssize(run.records()) == run.to - run.from) {
        return offsets.add(run.from, run.to);
    }
    std::int64_t added = 0;
    for (const Record& record : run.records()) {
        added += offsets.add(run.source.offsetOf(record), run.source.offsetOf(record) + 1);
    }
    return added;
}

} // namespace

void Console::add(ConsoleEntry entry, std::size_t size) {
    entry.duplicatesSoFar = entry.duplicates + (repeats.empty() ? 0 : repeats.back().duplicatesSoFar);
    if (entry.duplicates > 0) {
        repeats.push_back(entry);
    }
    if (repeats.size() > size) {
        repeats.erase(repeats.begin());
    }
    latest.push_back(std::move(entry));
    while (latest.size() > size) {
        latest.pop_front();
        hasDroppedEntries = true;
    }
}

void Ledger::noteProcessed(const GroupId& group, NodeId consumer, ConsoleEntry entry) {
    const RecordRun& run = entry.records;
    GroupAccount& account = groups_[group];
    PartitionAccount& partition = account.partitions[run.partition];
    OffsetSet& processed = partition.processed[run.source.leaderEpoch];
    Read read{.consumer = consumer,
              .partition = run.partition,
              .records = std::ssize(run.records()),
              .from = run.from,
              .to = run.to,
              .epoch = run.source.leaderEpoch};
    read.duplicates = read.records - addOffsetsOf(run, processed);
    noteAbortedReads(group, run);
    if (readableIn(run.partition, partition.furthest, run.to) > read.records) {
        account.skips[SkipCause::Removed] = {entry.at, run.partition};
    }
    partition.furthest = std::max(partition.furthest, run.to);
    account.totals.processed += read.records;
    account.totals.duplicates += read.duplicates;
    account.processedBy[consumer] += read.records;

    if (std::exchange(latestReadsAt_, entry.at) != entry.at) {
        latestReads_.clear();
    }
    latestReads_.push_back(read);

    entry.duplicates = read.duplicates;
    constexpr std::size_t kFewConsumers = 48;
    const std::size_t size =
        consoles_.size() <= kFewConsumers ? Console::kSizeWithFewConsumers : Console::kUsualSize;
    consoles_[consumer].add(std::move(entry), size);
}

void Ledger::noteAbortedReads(const GroupId& group, const RecordRun& run) {
    if (run.source.batch->type() != BatchType::Transactional) {
        return;
    }
    const HiddenOffsets& hidden = hidden_.get(run.partition);
    if (hidden.aborted().contains(run.from)) {
        groups_[group].totals.abortedRead += std::ssize(run.records());
    } else if (hidden.isOpen(run.source)) {
        openReads_[{run.partition, run.source.batch->sequence().id}][group] += std::ssize(run.records());
    }
}

void Ledger::notePassed(const GroupId& group, PartitionOffset next) {
    Offset& highest = groups_[group].partitions[next.partition].passed;
    highest = std::max(highest, std::min(next.offset, histories_.get(next.partition).logEnd()));
}

void Ledger::noteJump(Instant at, const GroupId& group, PartitionOffset next, SkipCause cause) {
    GroupAccount& account = groups_[group];
    Offset& furthest = account.partitions[next.partition].furthest;
    if (readableIn(next.partition, furthest, next.offset) > 0) {
        account.skips[cause] = {at, next.partition};
        furthest = next.offset;
    }
}

void Ledger::noteAcquired(const SharePartitionKey& key, const AcquiredRecords& records) {
    GroupAccount& account = groups_[key.group];
    account.isShare = true;
    const std::int64_t fresh =
        account.partitions[key.partition].deliveries.delivered.add(records.from, records.to);
    account.totals.redelivered += records.to - records.from - fresh;
}

void Ledger::noteArchived(const SharePartitionKey& key, const StateBatch& records) {
    GroupAccount& account = groups_[key.group];
    account.totals.archived +=
        account.partitions[key.partition].deliveries.archived.add(records.from, records.to);
}

void Ledger::noteWritten(NodeId producer, BrokerId broker, TopicPartition partition, WrittenRange range) {
    PartitionHistory& history = histories_[partition];
    history.noteAcked(producer, range);
    // A deposed leader that does not know it yet goes on acknowledging records, which the new leader lacks.
    noteLoss(producer, {partition, history.missingOf(range), LossCause::DeposedLeader, broker});
}

void Ledger::noteNeverWritten(NodeId producer, BrokerId broker, const ProduceRequest::Partition& sent) {
    noteLoss(producer, {sent.partition, sent.batch->recordCount(), LossCause::NeverStored, broker});
}

void Ledger::noteLeader(TopicPartition partition, BrokerId leader, LeaderEpoch epoch,
                        const PartitionLog& log) {
    PartitionHistory& history = histories_[partition];
    event::RecordsLost lost{.partition = partition, .broker = history.leader().value_or(leader)};
    event::RecordsRestored restored{.partition = partition};
    const LeaderEpochs formerEpochs = history.epochs();
    const Offset formerEnd = history.logEnd();
    for (const PartitionHistory::Loss loss : history.adopt(leader, epoch, log)) {
        producers_[loss.producer].lost += loss.records;
        (loss.records > 0 ? lost.records : restored.records) += std::abs(loss.records);
    }
    if (lost.records > 0) {
        unreportedLosses_.push_back(lost);
    }
    if (restored.records > 0) {
        unreportedRestorations_.push_back(restored);
    }
    hidden_[partition].eraseFrom(history.agreedUpTo(formerEpochs, formerEnd));
    noteLogChanged(partition, leader, log);
    outputs_.onLeaderChanged(partition, history);

    // The offsets beyond the end of the new leader's log will be reused for other records, so earlier commits
    // and deliveries of those offsets no longer count.
    for (auto& [group, account] : groups_) {
        if (PartitionAccount* read = account.partitions.find(partition)) {
            read->deliveries.delivered.eraseFrom(history.logEnd());
            read->deliveries.archived.eraseFrom(history.logEnd());
            read->passed = std::min(read->passed, history.logEnd());
            read->furthest = std::min(read->furthest, history.logEnd());
        }
    }
}

void Ledger::noteLogChanged(TopicPartition partition, BrokerId broker, const PartitionLog& log) {
    PartitionHistory& history = histories_[partition];
    if (history.leader() != broker) {
        return;
    }
    storedRecords_ += log.recordCount() - history.recordCount();
    history.update(log);
    if (log.transactions().completed().empty()) {
        return;
    }
    for (const CompletedTransaction& transaction : hidden_[partition].update(log)) {
        const auto reads = openReads_.extract({partition, transaction.producer});
        if (reads && transaction.result == TransactionResult::Abort) {
            for (const auto& [group, records] : reads.mapped()) {
                groups_[group].totals.abortedRead += records;
            }
        }
    }
}

void Ledger::noteHighWatermark(TopicPartition partition, BrokerId broker, const PartitionLog& log,
                               Offset highWatermark) {
    if (latestLeaderOf(partition) == broker) {
        outputs_.onHighWatermark(partition, log, highWatermark);
    }
}

void Ledger::noteDeleted(TopicPartition partition) {
    storedRecords_ -= std::exchange(histories_[partition], {}).recordCount();
    initialEnds_[partition] = 0;
    hidden_[partition] = {};
    outputs_.onLeaderChanged(partition, {});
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
    if (account.isShare) {
        return account.totals;
    }
    ConsumptionTotals totals = account.totals;
    for (const TopicPartition partition : account.partitions.partitions()) {
        totals.skipped += skippedIn(partition, account.partitions.at(partition), totals.abortedRead > 0);
    }
    return totals;
}

std::map<NodeId, std::int64_t> Ledger::processedByIn(const GroupId& group) const {
    const auto found = groups_.find(group);
    if (found == groups_.end()) {
        return {};
    }
    return {found->second.processedBy.begin(), found->second.processedBy.end()};
}

Deliveries Ledger::deliveriesOf(const GroupId& group, TopicPartition partition) const {
    const auto found = groups_.find(group);
    const bool isKnown = found != groups_.end() && found->second.partitions.contains(partition);
    return isKnown ? found->second.partitions.at(partition).deliveries : Deliveries();
}

std::map<SkipCause, Skip> Ledger::skipsOf(const GroupId& group) const {
    const auto found = groups_.find(group);
    return found == groups_.end() ? std::map<SkipCause, Skip>{} : found->second.skips;
}

ProductionTotals Ledger::totalsOf(NodeId producer) const {
    const auto found = producers_.find(producer);
    return found == producers_.end() ? ProductionTotals{} : found->second;
}

std::shared_ptr<const AssignorResult> Ledger::assignmentOf(const GroupId& group) const {
    const auto found = groups_.find(group);
    return found == groups_.end() ? nullptr : found->second.assignment;
}

Console Ledger::consoleOf(NodeId consumer) const {
    const auto found = consoles_.find(consumer);
    return found == consoles_.end() ? Console() : found->second;
}

void Ledger::noteLoss(NodeId producer, const event::RecordsLost& loss) {
    if (loss.records == 0) {
        return;
    }
    producers_[producer].lost += loss.records;
    // Losses of one moment with the same partition, cause and broker make one event, however many batches
    // they span.
    const auto alike = std::ranges::find_if(unreportedLosses_, [&](const event::RecordsLost& other) {
        return other.partition == loss.partition && other.cause == loss.cause && other.broker == loss.broker;
    });
    if (alike == unreportedLosses_.end()) {
        unreportedLosses_.push_back(loss);
    } else {
        alike->records += loss.records;
    }
}

void Ledger::reportLosses(Instant now, EventLog& events) {
    // A deposed or dead leader loses records with every request. A loss that follows the last within this
    // time is marked as continuing it, so that a report can mention it only once.
    constexpr Duration kLongestPause = std::chrono::seconds(10);
    for (const event::RecordsRestored& restored : unreportedRestorations_) {
        events.append({now, restored});
    }
    for (event::RecordsLost& loss : unreportedLosses_) {
        const auto [last, isFirst] = lastLosses_.try_emplace({loss.partition, loss.cause, loss.broker}, now);
        const Duration pause = now - std::exchange(last->second, now);
        loss.continues = !isFirst && loss.cause != LossCause::NewLeader && pause <= kLongestPause;
        events.append({now, loss});
    }
    unreportedRestorations_.clear();
    unreportedLosses_.clear();
}

std::int64_t Ledger::readableIn(TopicPartition partition, Offset from, Offset to) const {
    from = std::max(from, initialEnds_.get(partition));
    return from < to ? to - from - hidden_.get(partition).all().countIn(from, to) : 0;
}

/// Counts the records that a group has passed without processing them. Only records that the latest leader
/// has are counted, and no aborted ones.
std::int64_t Ledger::skippedIn(TopicPartition partition, const PartitionAccount& account,
                               bool hasReadAborted) const {
    const Offset initialEnd = initialEnds_.get(partition);
    Offset passed = account.passed;
    std::int64_t processed = 0;
    for (const auto& [epoch, offsets] : account.processed) {
        const OffsetSet::Extent kept = offsets.below(keptUpTo(partition, epoch));
        passed = std::max(passed, kept.end);
        processed += kept.size - offsets.below(std::min(initialEnd, kept.end)).size;
        if (hasReadAborted) {
            for (const auto& [from, to] : hidden_.get(partition).aborted().ranges()) {
                processed -= offsets.countIn(from, std::min(to, kept.end));
            }
        }
    }
    return readableIn(partition, 0, passed) - processed;
}

std::optional<OutputTotals> Ledger::outputOf(const GroupId& group,
                                             const std::map<TopicPartition, Offset>& commits,
                                             const std::vector<InputRecord>& unread) const {
    const OutputReader::Output* output = outputs_.outputOf(group);
    if (output == nullptr) {
        return std::nullopt;
    }
    OutputTotals totals{.written = output->written, .duplicates = output->written};
    std::map<TopicPartition, OffsetSet> inputsInLogs;
    for (const auto& [partition, epochs] : output->inputs) {
        for (const auto& [epoch, inputs] : epochs) {
            totals.duplicates -= inputs.size();
            const Offset kept = keptUpTo(partition, epoch);
            for (const auto& [from, to] : inputs.ranges()) {
                if (from < kept) {
                    inputsInLogs[partition].add(from, std::min(to, kept));
                }
            }
        }
    }
    for (const auto& [partition, commit] : commits) {
        OffsetSet& covered = inputsInLogs[partition];
        totals.missing += missingBelow(group, {partition, commit}, covered);
        for (const InputRecord& input : unread) {
            if (input.partition == partition &&
                input.offset < std::min(commit, keptUpTo(partition, input.epoch))) {
                totals.unstable += covered.add(input.offset, input.offset + 1);
            }
        }
    }
    return totals;
}

/// Counts the inputs below the commit that are neither in `covered`, nor hidden, nor poison.
std::int64_t Ledger::missingBelow(const GroupId& group, PartitionOffset commit,
                                  const OffsetSet& covered) const {
    const TopicPartition partition = commit.partition;
    const auto account = groups_.find(group);
    const bool hasRead = account != groups_.end() && account->second.partitions.contains(partition);
    const OffsetSet poison = hasRead ? account->second.partitions.at(partition).poison : OffsetSet();
    const Offset end = std::min(commit.offset, histories_.get(partition).logEnd());

    std::int64_t missing = 0;
    Offset gapStart = 0;
    const auto countGapUpTo = [&](Offset gapEnd) {
        missing += std::max<std::int64_t>(
            readableIn(partition, gapStart, gapEnd) - poison.countIn(gapStart, gapEnd), 0);
    };
    for (const auto& [from, to] : covered.ranges()) {
        countGapUpTo(std::min(from, end));
        gapStart = to;
    }
    countGapUpTo(end);
    return missing;
}

} // namespace lab
