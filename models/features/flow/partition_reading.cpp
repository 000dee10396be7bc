#include "models/features/flow/partition_reading.h"

#include "broker/core/contains.h"

#include <ranges>
#include <set>

namespace lab {

std::string_view nameOf(RecordState state) {
    return std::array{"waiting", "polled", "processed", "to-be-repeated", "repeated", "committed", "skipped"}
        .at(static_cast<std::size_t>(state));
}

PartitionReading::PartitionReading(const Snapshot& snapshot, const GroupView& readers,
                                   const PartitionView& partition, const Transits& transits)
    : group(&readers),
      owner(partition.owner),
      isRead(partition.isRead),
      isStranded(partition.isStranded),
      committed(partition.committed),
      position(partition.position),
      now_(snapshot.now) {
    takeReads(snapshot, partition);
    findNextRead(partition);
    undoHandovers(partition, transits);
    undoGroupMessages(partition.id, transits);
    undoFetches(partition.id, transits);
    if (!owner || isFindingPosition_) {
        position.reset();
    } else if (!position || owner != partition.owner) {
        position = lastReadOf(*owner);
    }
}

Offset PartitionReading::reach() const {
    return std::max({processedEnd(), committed.value_or(0), position.value_or(0)});
}

void PartitionReading::divide(LogExtent log) {
    lag = std::max<Offset>(log.highWatermark - committed.value_or(log.start), 0);
    std::set<Offset> borders{log.start,
                             log.end,
                             reads_.knownFrom,
                             committed.value_or(0),
                             position.value_or(0),
                             nextRead_.value_or(0)};
    for (const ProcessedRange& range : reads_.ranges) {
        borders.insert({range.from, range.to});
    }
    Offset from = log.start;
    for (const Offset to : borders) {
        if (to <= from || to > log.end) {
            continue;
        }
        const RecordSpan next = spanOf(std::exchange(from, to), to);
        RecordSpan* last = spans.empty() ? nullptr : &spans.back();
        if (last != nullptr && last->state == next.state && last->consumer == next.consumer &&
            last->isRecent == next.isRecent) {
            last->to = to;
        } else {
            spans.push_back(next);
        }
    }
}

const RecordSpan& PartitionReading::spanAt(Offset offset) const {
    return *std::ranges::upper_bound(spans, offset, {}, &RecordSpan::to);
}

std::int64_t PartitionReading::count(RecordState state, bool onlyNews) const {
    std::int64_t records = 0;
    for (const RecordSpan& span : spans) {
        records += span.state == state && (span.isRecent || !onlyNews) ? span.to - span.from : 0;
    }
    return records;
}

void PartitionReading::takeReads(const Snapshot& snapshot, const PartitionView& partition) {
    if (snapshot.flow) {
        reads_ = group->history.reads.at(partition.id);
        return;
    }
    // A large run keeps no reads, so all that is known is what lies between the commit and the position.
    reads_.knownFrom = committed.value_or(position.value_or(0));
    if (position > reads_.knownFrom) {
        reads_.ranges = {
            {.consumer = group->consumers[*owner].node, .from = reads_.knownFrom, .to = *position}};
    }
}

void PartitionReading::findNextRead(const PartitionView& partition) {
    if (position) {
        // The records between the last processed one and the position are in the application's hands.
        const Offset polledFrom = *position - group->consumers[*owner].unprocessedRecords;
        const Offset done = lastReadOf(*owner).value_or(committed < position ? committed.value_or(0) : 0);
        nextRead_ = std::min(std::max(polledFrom, done), *position);
    } else if (partition.isRead || !partition.isHeld) {
        const bool startsAtEarliest =
            !group->consumers.empty() && group->consumers.front().config.offsetReset == LogEnd::Earliest;
        nextRead_ = !committed && startsAtEarliest ? 0 : committed;
    }
}

void PartitionReading::undoHandovers(const PartitionView& partition, const Transits& transits) {
    for (const Handover& handover : std::views::reverse(transits.handovers)) {
        const std::optional<ConsumerIndex> consumer = group->indexOfConsumer(handover.consumer);
        if (consumer && contains(handover.partitions, partition.id)) {
            owner = handover.isGain ? std::nullopt : consumer;
            isRead = !handover.isGain;
            const auto lane = group->history.lanes.find(partition.id);
            isStranded = !isRead && lane != group->history.lanes.end() && lane->second.size() > 1;
            isFindingPosition_ = handover.isGain;
        }
    }
}

void PartitionReading::undoGroupMessages(TopicPartition partition, const Transits& transits) {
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
            isFindingPosition_ = isFindingPosition_ || !isStillWithOldOwner;
        } else if (firstCommit == nullptr || transit.travel.sentAt < firstCommit->travel.sentAt) {
            firstCommit = &transit;
            committed = entry->previous;
        }
    }
}

void PartitionReading::undoFetches(TopicPartition partition, const Transits& transits) {
    for (const RecordsTransit& fetch : transits.records) {
        if (fetch.partition != partition || fetch.travel.isLost || !group->indexOfConsumer(fetch.client)) {
            continue;
        }
        for (ProcessedRange& range : reads_.ranges) {
            if (range.consumer == fetch.client && range.endedAt >= fetch.travel.sentAt) {
                range.to = std::min(range.to, fetch.from);
            }
        }
        for (std::optional<Offset>* marker : {&position, &committed, &nextRead_}) {
            if (*marker > fetch.from) {
                *marker = fetch.from;
            }
        }
    }
    std::erase_if(reads_.ranges, [](const ProcessedRange& range) { return range.to <= range.from; });
}

/// Empty unless the consumer was the last to process anything of the partition.
std::optional<Offset> PartitionReading::lastReadOf(ConsumerIndex consumer) const {
    const bool wasLast =
        !reads_.ranges.empty() && reads_.ranges.back().consumer == group->consumers[consumer].node;
    return wasLast ? std::optional(reads_.ranges.back().to) : std::nullopt;
}

Offset PartitionReading::processedEnd() const {
    return reads_.ranges.empty() ? 0 : std::ranges::max(reads_.ranges, {}, &ProcessedRange::to).to;
}

RecordSpan PartitionReading::spanOf(Offset from, Offset to) const {
    const auto isRecent = [this](Instant moment) {
        return now_ - moment < kRecentTime;
    };
    RecordSpan span{from, to};
    const ProcessedRange* last = nullptr;
    int times = 0;
    for (const ProcessedRange& range : reads_.ranges) {
        if (range.has(from)) {
            last = &range;
            ++times;
        }
    }
    if (last == nullptr) {
        span.state = stateOfUnprocessed(from);
        span.consumer = span.state == RecordState::Polled ? owner : std::nullopt;
        const auto after = std::ranges::find(reads_.ranges, to, &ProcessedRange::from);
        span.isRecent = span.state == RecordState::Skipped &&
                        (after == reads_.ranges.end() || isRecent(after->startedAt));
        return span;
    }
    span.consumer = group->indexOfConsumer(last->consumer);
    if (nextRead_ && from >= *nextRead_) {
        span.state = RecordState::ToBeRepeated;
    } else if (times > 1) {
        span.state = RecordState::Repeated;
        span.isRecent = isRecent(last->repeatedAt.value_or(last->startedAt));
    } else {
        span.state = from < committed ? RecordState::Committed : RecordState::Processed;
    }
    return span;
}

RecordState PartitionReading::stateOfUnprocessed(Offset offset) const {
    const Offset passed =
        nextRead_ && !isFindingPosition_ ? *nextRead_ : std::max(committed.value_or(0), processedEnd());
    if (offset >= passed) {
        return offset < position ? RecordState::Polled : RecordState::Waiting;
    }
    return offset < reads_.knownFrom ? RecordState::Committed : RecordState::Skipped;
}

} // namespace lab
