#pragma once

#include "broker/core/ids.h"

#include <optional>
#include <vector>

namespace lab {

struct EpochStart {
    LeaderEpoch epoch;
    Offset offset = 0;

    bool operator==(const EpochStart&) const = default;
};

/// Where an epoch ends in one log: at the start of the next, or at the log's end.
struct EpochEnd {
    LeaderEpoch epoch;
    Offset offset = 0;
};

/// The offset at which each leader began to write a log, as in the file leader-epoch-checkpoint. Two logs
/// that have a record of the same epoch at the same offset have the same record there.
/// Kafka: LeaderEpochFileCache (KIP-101).
class LeaderEpochs {
public:
    void assign(LeaderEpoch epoch, Offset start);
    void truncateTo(Offset end);

    /// The end of `epoch`, or of the latest epoch before it if the log lacks that one. Empty if `epoch` is
    /// later than all that the log knows.
    std::optional<EpochEnd> endOf(LeaderEpoch epoch, Offset logEnd) const;
    /// The leader epoch of the record at `offset`. It is kNoEpoch if the offset lies before the first known
    /// epoch.
    LeaderEpoch epochAt(Offset offset) const;
    const std::vector<EpochStart>& entries() const { return entries_; }

private:
    /// Sorted: both the epochs and the offsets rise from entry to entry.
    std::vector<EpochStart> entries_;
};

} // namespace lab
