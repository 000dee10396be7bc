#pragma once

#include "models/features/flow/reading_marks.h"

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
};

/// As a CSV file spells it.
std::string_view nameOf(RecordState state);

/// The offsets [from, to), whose records are all in the same state.
struct RecordSpan {
    Offset from = 0;
    Offset to = 0;
    RecordState state = RecordState::Waiting;
    /// The last to have processed or polled them.
    std::optional<ConsumerIndex> consumer;
    /// They were repeated or skipped less than kRecentTime ago.
    bool isRecent = false;
};

/// The offsets of a partition's log, as far as they are seen to have landed.
struct LogExtent {
    Offset start = 0;
    Offset highWatermark = 0;
    Offset end = 0;
};

/// What one group has made of each record of one partition.
class PartitionReading : public ReadingMarks {
public:
    PartitionReading(ReadingMarks marks, LogExtent log, Instant now);

    /// `offset` must lie in the log.
    const RecordSpan& spanAt(Offset offset) const;
    std::int64_t count(RecordState state) const;
    std::int64_t countRecent(RecordState state) const;

    std::int64_t lag = 0;
    /// In order, and without gaps.
    std::vector<RecordSpan> spans;

private:
    RecordSpan spanOf(Offset from, Offset to) const;
    RecordState stateOfUnprocessed(Offset offset) const;

    Instant now_;
};

} // namespace lab
