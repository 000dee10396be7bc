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
class LeaderEpochs {
public:
    void assign(LeaderEpoch epoch, Offset start);
    void truncateTo(Offset end);

    /// The end of that epoch, or else of the latest before it. Empty if the log has never heard of so late a
    /// one.
    std::optional<EpochEnd> endOf(LeaderEpoch epoch, Offset logEnd) const;
    /// Of the record at `offset`; kNoEpoch if that is before all that are known.
    LeaderEpoch epochAt(Offset offset) const;
    const std::vector<EpochStart>& entries() const { return entries_; }

private:
    /// Both epochs and offsets rise.
    std::vector<EpochStart> entries_;
};

} // namespace lab
