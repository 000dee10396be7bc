#include "models/features/flow/partition_reading.h"

#include <set>

namespace lab {

std::string_view nameOf(RecordState state) {
    return std::array{"waiting",   "polled",       "processed", "to-be-repeated", "repeated",
                      "committed", "skipped",      "available", "locked",         "acknowledged",
                      "archived",  "before-start", "marker",    "dropped"}
        .at(static_cast<std::size_t>(state));
}

PartitionReading::PartitionReading(ReadingMarks marks, LogExtent log, const PartitionLog* records,
                                   Instant now)
    : ReadingMarks(std::move(marks)),
      lag(std::max<Offset>(log.highWatermark - committed.value_or(log.start), 0)),
      now_(now) {
    if (records != nullptr && !records->transactions().completed().empty()) {
        findHidden(*records, log.end);
    }
    std::set<Offset> borders{
        log.start,           log.end, reads.knownFrom, committed.value_or(0), position.value_or(0),
        nextRead.value_or(0)};
    for (const ProcessedRange& range : reads.ranges) {
        borders.insert({range.from, range.to});
    }
    for (const OffsetSet* hidden : {&markers_, &aborted_}) {
        for (const auto& [from, to] : hidden->ranges()) {
            borders.insert({from, to});
        }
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

PartitionReading::PartitionReading(ReadingMarks marks, LogExtent log, std::vector<RecordSpan> shared)
    : ReadingMarks(std::move(marks)), spans(std::move(shared)) {
    for (const RecordSpan& span : spans) {
        const bool isUnfinished = span.state == RecordState::Available || span.state == RecordState::Locked;
        lag += committed && isUnfinished
                   ? std::max<Offset>(std::min(span.to, log.highWatermark) - span.from, 0)
                   : 0;
    }
}

const RecordSpan& PartitionReading::spanAt(Offset offset) const {
    return *std::ranges::upper_bound(spans, offset, {}, &RecordSpan::to);
}

std::int64_t PartitionReading::count(RecordState state) const {
    std::int64_t records = 0;
    for (const RecordSpan& span : spans) {
        records += span.state == state ? span.to - span.from : 0;
    }
    return records;
}

std::int64_t PartitionReading::countRecent(RecordState state) const {
    std::int64_t records = 0;
    for (const RecordSpan& span : spans) {
        records += span.state == state && span.isRecent ? span.to - span.from : 0;
    }
    return records;
}

/// A picture is made for each frame, so only the end of a long log is looked at. Before that, a gap in the
/// reads may be a marker, and is not called a skip.
void PartitionReading::findHidden(const PartitionLog& records, Offset end) {
    constexpr std::size_t kMostTransactions = 200;
    const auto& completed = records.transactions().completed();
    const Offset from = completed.size() > kMostTransactions
                            ? completed[completed.size() - kMostTransactions].markerOffset
                            : records.startOffset();
    reads.knownFrom = std::max(reads.knownFrom, completed.size() > kMostTransactions ? from : 0);
    for (std::size_t index = records.transactions().firstMarkerFrom(from);
         index < completed.size() && completed[index].markerOffset < end; ++index) {
        const CompletedTransaction& transaction = completed[index];
        markers_.add(transaction.markerOffset, transaction.markerOffset + 1);
        const Offset abortedFrom = transaction.hasAbortedRecords() ? std::max(transaction.firstOffset, from)
                                                                   : transaction.markerOffset;
        records.scan(abortedFrom, transaction.markerOffset, [&](const StoredBatch& stored) {
            if (stored.batch->sequence().id == transaction.producer) {
                aborted_.add(stored.baseOffset, stored.endOffset());
            }
        });
    }
}

RecordSpan PartitionReading::spanOf(Offset from, Offset to) const {
    if (markers_.contains(from)) {
        return {from, to, RecordState::Marker};
    }
    const auto isRecent = [this](Instant moment) {
        return now_ - moment < kRecentTime;
    };
    RecordSpan span{from, to};
    const ProcessedRange* last = nullptr;
    int times = 0;
    for (const ProcessedRange& range : reads.ranges) {
        if (range.has(from)) {
            last = &range;
            ++times;
        }
    }
    if (last == nullptr) {
        span.state = stateOfUnprocessed(from);
        span.consumer = span.state == RecordState::Polled ? owner : std::nullopt;
        const auto after = std::ranges::find(reads.ranges, to, &ProcessedRange::from);
        span.isRecent =
            span.state == RecordState::Skipped && (after == reads.ranges.end() || isRecent(after->startedAt));
        return span;
    }
    span.consumer = group->indexOfConsumer(last->consumer);
    if (nextRead && from >= *nextRead) {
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
        nextRead && !isFindingPosition ? *nextRead : std::max(committed.value_or(0), processedEnd());
    if (offset >= passed) {
        return offset < position && !aborted_.contains(offset) ? RecordState::Polled : RecordState::Waiting;
    }
    if (aborted_.contains(offset)) {
        return RecordState::Dropped;
    }
    if (offset >= reads.knownFrom) {
        return RecordState::Skipped;
    }
    return offset < committed ? RecordState::Committed : RecordState::Waiting;
}

} // namespace lab
