#include "models/run/partition_reads.h"

#include <algorithm>

namespace lab {

namespace {

constexpr std::size_t kMostProcessedRanges = 48;

/// Whether the offsets [from, to) are all markers, which is so if there are none.
bool hasOnlyMarkers(const HiddenOffsets& hidden, Offset from, Offset to) {
    return from == to ||
           (from < to && hidden.all().countIn(from, to) - hidden.aborted().countIn(from, to) == to - from);
}

} // namespace

void PartitionReads::add(const Ledger::Read& read, Instant now, const HiddenOffsets& hidden) {
    const bool continues = !ranges.empty() && ranges.back().consumer == read.consumer &&
                           ranges.back().epoch == read.epoch &&
                           hasOnlyMarkers(hidden, ranges.back().to, read.from);
    if (!continues) {
        ranges.push_back(
            {.consumer = read.consumer, .epoch = read.epoch, .from = read.from, .startedAt = now});
    }
    ranges.back().to = read.to;
    ranges.back().endedAt = now;
    if (read.duplicates > 0) {
        ranges.back().repeatedAt = now;
    }
    if (ranges.size() > kMostProcessedRanges) {
        knownFrom = std::max(knownFrom, ranges.front().to);
        ranges.erase(ranges.begin());
    }
}

void PartitionReads::trimToLog(const Ledger& ledger, TopicPartition partition) {
    knownFrom = std::max(knownFrom, ledger.initialEndOf(partition));
    for (ProcessedRange& range : ranges) {
        range.to = std::min(range.to, ledger.keptUpTo(partition, range.epoch));
    }
    std::erase_if(ranges, [](const ProcessedRange& range) { return range.to <= range.from; });
}

} // namespace lab
