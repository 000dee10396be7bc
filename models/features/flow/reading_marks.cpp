#include "models/features/flow/reading_marks.h"

#include "broker/core/contains.h"

#include <ranges>

namespace lab {

ReadingMarks::ReadingMarks(const Snapshot& snapshot, const GroupView& readers, const PartitionView& partition,
                           const Transits& transits)
    : group(&readers),
      owner(partition.owner),
      sharers(partition.sharers),
      isRead(partition.isRead),
      isStranded(partition.isStranded),
      committed(partition.committed),
      position(partition.position) {
    if (readers.isShare()) {
        // No member has a position, and shareSpansOf() tells who has read what.
        position.reset();
        undoFetches(partition.id, transits);
        return;
    }
    takeReads(snapshot, partition);
    findNextRead(partition);
    // Fetches are undone last, as they also hold back the commit that the steps before have settled on.
    undoHandovers(partition, transits);
    undoGroupMessages(partition.id, transits);
    undoFetches(partition.id, transits);
    if (!owner || isFindingPosition) {
        position.reset();
    } else if (!position || owner != partition.owner) {
        position = lastReadOf(*owner);
    }
}

Offset ReadingMarks::processedEnd() const {
    return reads.ranges.empty() ? 0 : std::ranges::max(reads.ranges, {}, &ProcessedRange::to).to;
}

Offset ReadingMarks::reach() const {
    return std::max({processedEnd(), committed.value_or(0), position.value_or(0)});
}

void ReadingMarks::takeReads(const Snapshot& snapshot, const PartitionView& partition) {
    if (snapshot.flow) {
        reads = group->history.reads.at(partition.id);
        return;
    }
    // A large run keeps no reads, so all that is known is what lies between the commit and the position.
    reads.knownFrom = committed.value_or(position.value_or(0));
    const std::optional<Offset> processedTo =
        partition.firstUnprocessed ? partition.firstUnprocessed : position;
    if (processedTo > reads.knownFrom) {
        reads.ranges = {
            {.consumer = group->consumers[*owner].node, .from = reads.knownFrom, .to = *processedTo}};
    }
}

void ReadingMarks::findNextRead(const PartitionView& partition) {
    if (position) {
        nextRead = partition.firstUnprocessed.value_or(*position);
    } else if (partition.isRead || !partition.isHeld) {
        const bool startsAtEarliest =
            !group->consumers.empty() &&
            group->consumers.front().config.offsetReset == OffsetReset(LogEnd::Earliest);
        nextRead = !committed && startsAtEarliest ? 0 : committed;
    }
}

void ReadingMarks::undoHandovers(const PartitionView& partition, const Transits& transits) {
    for (const Handover& handover : std::views::reverse(transits.handovers)) {
        const std::optional<ConsumerIndex> consumer = group->indexOfConsumer(handover.consumer);
        if (consumer && contains(handover.partitions, partition.id)) {
            owner = handover.isGain ? std::nullopt : consumer;
            isRead = !handover.isGain;
            const auto lane = group->history.lanes.find(partition.id);
            isStranded = !isRead && lane != group->history.lanes.end() && lane->second.size() > 1;
            isFindingPosition = handover.isGain;
        }
    }
}

void ReadingMarks::undoGroupMessages(TopicPartition partition, const Transits& transits) {
    const GroupTransit* firstCommit = nullptr;
    const bool isStillWithOldOwner = std::ranges::any_of(transits.handovers, [&](const Handover& handover) {
        return !handover.isGain && group->indexOfConsumer(handover.consumer) &&
               contains(handover.partitions, partition);
    });
    for (const GroupTransit& transit : transits.groups) {
        const auto entry = std::ranges::find(transit.entries, partition, &GroupTransit::Entry::partition);
        if (entry == transit.entries.end() || !group->indexOfConsumer(transit.consumer)) {
            continue;
        }
        if (transit.kind == GroupTransit::Kind::OffsetFetch) {
            isFindingPosition = isFindingPosition || !isStillWithOldOwner;
        } else if (firstCommit == nullptr || transit.travel.sentAt < firstCommit->travel.sentAt) {
            firstCommit = &transit;
            committed = entry->previous;
        }
    }
}

void ReadingMarks::undoFetches(TopicPartition partition, const Transits& transits) {
    for (const RecordsTransit& fetch : transits.records) {
        if (fetch.kind != RecordsTransit::Kind::Fetch || fetch.partition != partition ||
            fetch.travel.isLost || !group->indexOfConsumer(fetch.client)) {
            continue;
        }
        for (ProcessedRange& range : reads.ranges) {
            if (range.consumer == fetch.client && range.endedAt >= fetch.travel.sentAt) {
                range.to = std::min(range.to, fetch.from);
            }
        }
        for (std::optional<Offset>* marker : {&position, &committed, &nextRead}) {
            if (*marker > fetch.from) {
                *marker = fetch.from;
            }
        }
    }
    std::erase_if(reads.ranges, [](const ProcessedRange& range) { return range.to <= range.from; });
}

/// Empty unless the consumer was the last to process anything of the partition.
std::optional<Offset> ReadingMarks::lastReadOf(ConsumerIndex consumer) const {
    const bool wasLast =
        !reads.ranges.empty() && reads.ranges.back().consumer == group->consumers[consumer].node;
    return wasLast ? std::optional(reads.ranges.back().to) : std::nullopt;
}

} // namespace lab
