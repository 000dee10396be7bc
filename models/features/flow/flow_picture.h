#pragma once

#include "models/features/flow/partition_reading.h"
#include "models/features/transactions/transaction_part.h"

namespace lab {

/// One partition in the Flow view.
struct FlowRow {
    TopicPartition id;
    std::optional<BrokerId> leader;
    /// It has a leader, and that is running.
    bool isServed = false;
    LogExtent extent;
    /// Null in a large run, whose snapshots do not have the records.
    const PartitionLog* log = nullptr;
    /// In step with the picture's groups. Empty for a group that does not read the partition.
    std::vector<std::optional<PartitionReading>> readings;

    /// Empty if the snapshot lacks the log, or compaction has removed the record.
    std::optional<Record> recordAt(Offset offset) const {
        return log != nullptr ? log->recordAt(offset) : std::nullopt;
    }
    bool isRemoved(Offset offset) const { return log != nullptr && !recordAt(offset); }
    TransactionPart transactionAt(Offset offset) const;
    /// Empty unless an open transaction keeps it below the high watermark.
    std::optional<Offset> lastStableOffset() const;
    /// The offsets that a strip should show, the most telling first.
    std::vector<Offset> offsetsToShow() const;
};

/// All that the Flow view shows of a snapshot, which must outlive it.
struct FlowPicture {
    static constexpr std::size_t kMostRows = 24;
    static constexpr std::size_t kMostGroups = 3;
    static constexpr std::size_t kMostConsumers = 12;
    static constexpr std::size_t kMostProducers = 4;

    /// A consumer that has a card.
    struct Member {
        /// The index into `groups`.
        std::size_t group = 0;
        ConsumerIndex consumer = 0;
    };

    /// Without motion it shows the exact state of the snapshot's moment, and no messages.
    static FlowPicture of(const GroupFocus& focus, bool hasMotion);

    const ConsumerView& consumerOf(Member member) const {
        return groups[member.group]->consumers[member.consumer];
    }
    std::optional<std::size_t> rowOf(TopicPartition partition) const;
    std::optional<std::size_t> memberOf(NodeId node) const;

    const Snapshot* snapshot = nullptr;
    bool hasMotion = false;
    /// Never null. It is empty without motion.
    const Transits* transits = nullptr;
    /// The group on view, and then others that read the same partitions.
    std::vector<const GroupView*> groups;
    std::vector<FlowRow> rows;
    std::vector<const ProducerView*> producers;
    /// Real producers may be writing too. They have one card together.
    bool hasRealProducers = false;
    /// Group by group, in the order of the snapshot.
    std::vector<Member> members;

    // What there was no room for.
    std::size_t hiddenRows = 0;
    std::size_t hiddenGroups = 0;
    std::size_t hiddenClients = 0;
};

/// One partition as all those groups have read it.
FlowRow flowRowOf(const Snapshot& snapshot, TopicPartition partition,
                  std::span<const GroupView* const> groups, const Transits& transits);

} // namespace lab
