#pragma once

#include "broker/sim/ledger/ledger.h"

#include <vector>

namespace lab {

/// The offsets [from, to), which one consumer has processed in one go.
struct ProcessedRange {
    NodeId consumer;
    LeaderEpoch epoch;
    Offset from = 0;
    Offset to = 0;
    Instant startedAt;
    Instant endedAt;
    /// When it last processed a record that had been processed before.
    std::optional<Instant> repeatedAt;

    bool has(Offset offset) const { return from <= offset && offset < to; }
};

/// Who of one group has processed which records of one partition.
struct PartitionReads {
    /// Oldest first. A record that is in two ranges has been repeated.
    std::vector<ProcessedRange> ranges;
    /// Below this offset, a record that is in no range may have been processed all the same: before the
    /// scenario's start, or in a range that is too old to be kept.
    Offset knownFrom = 0;

    /// A range goes on across the markers of transactions.
    void add(const Ledger::Read& read, Instant now, const HiddenOffsets& hidden);
    /// Drops the records that a new leader lacks, as their offsets stand for other records now.
    void trimToLog(const Ledger& ledger, TopicPartition partition);
};

} // namespace lab
