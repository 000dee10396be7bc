#include "models/run/partition_reads.h"

#include <algorithm>

namespace lab {

namespace {

constexpr std::size_t kMostReadRuns = 48;

} // namespace

void PartitionReads::add(const Ledger::Read& read, Instant now) {
    const bool continues = !runs.empty() && runs.back().consumer == read.consumer &&
                           runs.back().epoch == read.epoch && runs.back().to == read.from;
    if (!continues) {
        runs.push_back({.consumer = read.consumer, .epoch = read.epoch, .from = read.from, .startedAt = now});
    }
    runs.back().to = read.to;
    runs.back().endedAt = now;
    if (read.duplicates > 0) {
        runs.back().repeatedAt = now;
    }
    if (runs.size() > kMostReadRuns) {
        knownFrom = std::max(knownFrom, runs.front().to);
        runs.erase(runs.begin());
    }
}

void PartitionReads::trimToLog(const Ledger& ledger, TopicPartition partition) {
    knownFrom = std::max(knownFrom, ledger.initialEndOf(partition));
    for (ReadRun& run : runs) {
        run.to = std::min(run.to, ledger.keptUpTo(partition, run.epoch));
    }
    std::erase_if(runs, [](const ReadRun& run) { return run.to <= run.from; });
}

} // namespace lab
