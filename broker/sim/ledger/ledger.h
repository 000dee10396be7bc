#pragma once

#include "broker/core/partition_lookup.h"
#include "broker/core/partition_map.h"
#include "broker/kafka/assignors/assignor.h"
#include "broker/kafka/protocol/messages.h"
#include "broker/kafka/protocol/share_messages.h"
#include "broker/kafka/protocol/share_state.h"
#include "broker/sim/ledger/event.h"
#include "broker/sim/ledger/hidden_offsets.h"
#include "broker/sim/ledger/offset_set.h"
#include "broker/sim/ledger/output_reader.h"
#include "broker/sim/ledger/partition_history.h"
#include "broker/sim/ledger/skip.h"

#include <deque>
#include <map>
#include <tuple>
#include <unordered_map>

namespace lab {

struct ConsumptionTotals {
    std::int64_t processed = 0;
    /// How many times a record was processed that had been processed before.
    std::int64_t duplicates = 0;
    /// Records that nobody processed, though the group has committed or processed beyond them.
    std::int64_t skipped = 0;

    /// How many times a record was processed whose transaction was aborted, before that or afterwards.
    std::int64_t abortedRead = 0;
    // These two are only of share groups, which skip nothing.
    /// Deliveries of a record after its first, whether or not anybody had processed it.
    std::int64_t redelivered = 0;
    /// Records that were rejected, or delivered too often.
    std::int64_t archived = 0;
};

/// The records of one partition that a share group has been given in this run, and those that were archived.
struct Deliveries {
    OffsetSet delivered;
    OffsetSet archived;
};

struct ProductionTotals {
    std::int64_t acked = 0;
    std::int64_t failed = 0;
    /// Records that were acknowledged but are not in the leader's log. LossCause lists how.
    std::int64_t lost = 0;
    /// Produce requests, retries included.
    std::int64_t requests = 0;
};

/// Records that a consumer has processed, as its console shows them.
struct ConsoleEntry {
    Instant at;
    RecordRun records;
    /// How many of them, from the first on, the group had processed before.
    std::int64_t duplicates = 0;
    /// The same for all that the consumer has processed, these included.
    std::int64_t duplicatesSoFar = 0;
};

/// What a consumer has processed lately, oldest first.
struct Console {
    /// The most entries in each of the lists.
    static constexpr std::size_t kUsualSize = 100;
    /// With few consumers there is memory for more: for a new owner's backlog, and what it read before.
    static constexpr std::size_t kSizeWithFewConsumers = 500;

    std::deque<ConsoleEntry> latest;
    bool hasDroppedEntries = false;
    /// The entries with duplicates are kept apart too, as the backlog that follows them pushes them out at
    /// once.
    std::vector<ConsoleEntry> repeats;

    void add(ConsoleEntry entry, std::size_t size);
};

/// The simulator's own record of what really happened to the records: which were acknowledged, lost,
/// processed twice or skipped. Kafka has nothing like it. It is filled from what the nodes report, and no
/// node reads it.
class Ledger {
public:
    struct Read {
        NodeId consumer;
        TopicPartition partition;
        std::int64_t records = 0;
        std::int64_t duplicates = 0;
        /// The offsets [from, to), among which compaction may have left gaps.
        Offset from = 0;
        Offset to = 0;
        /// The epoch of the leader that wrote the records.
        LeaderEpoch epoch;
    };

    void noteProcessed(const GroupId& group, NodeId consumer, ConsoleEntry entry);
    /// The group is done with the records before `next`, as it has committed them or has skipped the last.
    void notePassed(const GroupId& group, PartitionOffset next);
    /// The group has moved to `next` in another way than by processing. It skips the records on the way.
    void noteJump(Instant at, const GroupId& group, PartitionOffset next, SkipCause cause);
    void noteAssignment(const GroupId& group, AssignorResult assignment) {
        groups_[group].assignment = std::make_shared<const AssignorResult>(std::move(assignment));
    }
    void notePoison(const GroupId& group, TopicPartition partition, Offset offset) {
        groups_[group].partitions[partition].poison.add(offset, offset + 1);
    }
    void noteOutput(const GroupId& group, NodeId consumer, TopicId topic) {
        outputs_.follow(group, consumer, topic);
    }
    void noteAcquired(const SharePartitionKey& key, const AcquiredRecords& records);
    void noteArchived(const SharePartitionKey& key, const StateBatch& records);
    /// The records below `end` were written before the run, so nobody skips them in it.
    void noteInitialRecords(TopicPartition partition, Offset end) { initialEnds_[partition] = end; }

    void noteRequest(NodeId producer) { ++producers_[producer].requests; }
    void noteAcked(NodeId producer, std::int64_t records) { producers_[producer].acked += records; }
    void noteFailed(NodeId producer, std::int64_t records) { producers_[producer].failed += records; }
    /// Notes the offsets at which `broker` says that it has stored acknowledged records.
    void noteWritten(NodeId producer, BrokerId broker, TopicPartition partition, WrittenRange range);
    /// Notes records that were sent with acks=0 and reached no log. They count as acknowledged, and so as
    /// lost.
    void noteNeverWritten(NodeId producer, BrokerId broker, const ProduceRequest::Partition& sent);
    void noteLoss(NodeId producer, const event::RecordsLost& loss);

    void noteLeader(TopicPartition partition, BrokerId leader, LeaderEpoch epoch, const PartitionLog& log);
    void noteLogChanged(TopicPartition partition, BrokerId broker, const PartitionLog& log);
    void noteHighWatermark(TopicPartition partition, BrokerId broker, const PartitionLog& log,
                           Offset highWatermark);
    /// Forgets a deleted partition. Its records do not count as lost, and a new partition of the same name
    /// starts afresh.
    void noteDeleted(TopicPartition partition);

    /// The last broker to become the partition's leader. It may have died since.
    std::optional<BrokerId> latestLeaderOf(TopicPartition partition) const {
        return histories_.get(partition).leader();
    }
    /// What consumers processed in the millisecond `time`. Only the latest millisecond with any processing is
    /// kept, so the result is empty for any other.
    std::span<const Read> readsAt(Instant time) const;
    /// The offset up to which the latest leader has the records of that epoch.
    Offset keptUpTo(TopicPartition partition, LeaderEpoch epoch) const {
        return histories_.get(partition).keptUpTo(epoch);
    }
    /// The end of the records that were written before the run.
    Offset initialEndOf(TopicPartition partition) const { return initialEnds_.get(partition); }
    ConsumptionTotals totalsOf(const GroupId& group) const;
    /// Empty for a group without an output. `unread` are the inputs of its output that cannot be read yet.
    std::optional<OutputTotals> outputOf(const GroupId& group,
                                         const std::map<TopicPartition, Offset>& commits,
                                         const std::vector<InputRecord>& unread) const;
    const OutputReader& outputReader() const { return outputs_; }
    const HiddenOffsets& hiddenIn(TopicPartition partition) const { return hidden_.get(partition); }
    /// How many records each consumer of the group has processed.
    std::map<NodeId, std::int64_t> processedByIn(const GroupId& group) const;
    Deliveries deliveriesOf(const GroupId& group, TopicPartition partition) const;
    std::map<SkipCause, Skip> skipsOf(const GroupId& group) const;
    ProductionTotals totalsOf(NodeId producer) const;
    /// The latest assignment that an assignor has made for the group, or null before the first.
    std::shared_ptr<const AssignorResult> assignmentOf(const GroupId& group) const;
    /// What the consumer has processed most recently, oldest first.
    Console consoleOf(NodeId consumer) const;
    /// The number of records in all leaders' logs together.
    std::int64_t storedRecords() const { return storedRecords_; }

    /// Appends an event for each loss or return of acknowledged records since the last call.
    void reportLosses(Instant now, EventLog& events);
    bool hasLossesToReport() const { return !unreportedLosses_.empty() || !unreportedRestorations_.empty(); }

private:
    struct IdHash {
        std::size_t operator()(const auto& id) const { return std::hash<decltype(id.value)>()(id.value); }
    };

    struct PartitionAccount {
        /// The processed offsets by leader epoch, as one offset can hold different records under different
        /// leaders.
        std::map<LeaderEpoch, OffsetSet> processed;
        Offset passed = 0;
        /// The highest offset that the group has reached, in whatever way.
        Offset furthest = 0;
        Deliveries deliveries;
        OffsetSet poison;
    };

    struct GroupAccount {
        PartitionLookup<PartitionAccount> partitions;
        std::shared_ptr<const AssignorResult> assignment;
        /// All but `skipped`, which is worked out when it is asked for.
        ConsumptionTotals totals;
        std::unordered_map<NodeId, std::int64_t, IdHash> processedBy;
        std::map<SkipCause, Skip> skips;
        bool isShare = false;
    };

    void noteAbortedReads(const GroupId& group, const RecordRun& run);
    /// How many of the offsets [from, to) have, or had, a record that every consumer is meant to get.
    std::int64_t readableIn(TopicPartition partition, Offset from, Offset to) const;
    std::int64_t skippedIn(TopicPartition partition, const PartitionAccount& account,
                           bool hasReadAborted) const;
    std::int64_t missingBelow(const GroupId& group, PartitionOffset commit, const OffsetSet& covered) const;

    // Each request looks into these three. No result depends on their order.
    std::unordered_map<GroupId, GroupAccount, IdHash> groups_;
    std::unordered_map<NodeId, ProductionTotals, IdHash> producers_;
    std::unordered_map<NodeId, Console, IdHash> consoles_;

    PartitionMap<PartitionHistory> histories_;
    PartitionMap<Offset> initialEnds_;
    PartitionMap<HiddenOffsets> hidden_;
    /// How many records of each open transaction each group has processed.
    std::map<std::pair<TopicPartition, ProducerId>, std::map<GroupId, std::int64_t>> openReads_;
    OutputReader outputs_;
    std::int64_t storedRecords_ = 0;
    std::vector<event::RecordsLost> unreportedLosses_;
    std::vector<event::RecordsRestored> unreportedRestorations_;
    std::map<std::tuple<TopicPartition, LossCause, BrokerId>, Instant> lastLosses_;
    Instant latestReadsAt_;
    std::vector<Read> latestReads_;
};

} // namespace lab
