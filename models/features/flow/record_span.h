#pragma once

#include "models/run/group_history.h"

#include <optional>
#include <string_view>

namespace lab {

/// What a group has made of a record.
enum class RecordState {
    Waiting,
    /// poll() has returned it, and the application has yet to get to it.
    Polled,
    /// Processed once, and not committed.
    Processed,
    /// Processed, and the next reader starts before it.
    ToBeRepeated,
    Repeated,
    Committed,
    Skipped,

    // The states in a share group.
    Available,
    Locked,
    Acknowledged,
    Archived,
    /// It was never delivered in this run, and lies before the start offset.
    BeforeStart,

    // The offsets that a consumer passes over without missing anything.
    Marker,
    /// Its transaction was aborted, and a read_committed consumer has dropped it.
    Dropped,
};

/// As a CSV file spells it.
std::string_view nameOf(RecordState state);

/// The offsets [from, to), whose records are all in the same state.
struct RecordSpan {
    Offset from = 0;
    Offset to = 0;
    RecordState state = RecordState::Waiting;
    /// The last to have processed or polled them, or the holder of their lock.
    std::optional<ConsumerIndex> consumer;
    /// They were repeated or skipped less than kRecentTime ago.
    bool isRecent = false;
    /// How often a share group has been given them. It is 0 once they lie before the start offset.
    std::int16_t deliveries = 0;
    /// Empty unless they are locked, and also while the picture is behind the run.
    std::optional<Instant> lockEnds;
};

/// The offsets of a partition's log, as far as they are seen to have landed.
struct LogExtent {
    Offset start = 0;
    Offset highWatermark = 0;
    Offset end = 0;
};

} // namespace lab
