#pragma once

#include "models/features/flow/reading_marks.h"
#include "models/features/flow/record_span.h"

namespace lab {

/// What one group has made of each record of one partition.
class PartitionReading : public ReadingMarks {
public:
    /// `records` is null in a large run, whose snapshots do not have them.
    PartitionReading(ReadingMarks marks, LogExtent log, const PartitionLog* records, Instant now);
    /// For a share group, whose records' states do not follow from the marks.
    PartitionReading(ReadingMarks marks, LogExtent log, std::vector<RecordSpan> shared);

    /// `offset` must lie in the log.
    const RecordSpan& spanAt(Offset offset) const;
    std::int64_t count(RecordState state) const;
    std::int64_t countRecent(RecordState state) const;

    std::int64_t lag = 0;
    /// In order, and without gaps.
    std::vector<RecordSpan> spans;

private:
    void findHidden(const PartitionLog& records, Offset end);
    RecordSpan spanOf(Offset from, Offset to) const;
    RecordState stateOfUnprocessed(Offset offset) const;

    Instant now_;
    OffsetSet markers_;
    OffsetSet aborted_;
};

} // namespace lab
