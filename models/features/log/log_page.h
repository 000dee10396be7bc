#pragma once

#include "broker/kafka/storage/segment_index.h"
#include "models/features/records/record_text.h"
#include "models/features/transactions/transaction_part.h"
#include "models/run/cluster_view.h"

#include <vector>

namespace lab {

enum class LookupStep {
    Segment,
    IndexEntry,
    Scan,
};

/// Where in a log the user is looking.
struct LogCursor {
    /// The first record on view. Empty to follow the end of the log.
    std::optional<Offset> top;
    /// The offset being looked up, which overrides `top`.
    std::optional<Offset> wanted;
    LookupStep step = LookupStep::Scan;
};

struct LogRow {
    enum class Kind {
        Plain,
        /// The lookup has scanned past this record.
        Scanned,
        Found,
        /// The row stands for scanned records that are left out.
        Gap,
    };

    Kind kind = Kind::Plain;
    Offset offset = 0;
    /// The batch's byte position in the segment. Only the first record of a batch has one.
    std::optional<std::int32_t> position;
    Instant timestamp;
    LeaderEpoch epoch;
    RecordText text;
    TransactionPart transaction;
};

/// The segment at a cursor, with its indexes and the records around the cursor.
class LogPage {
public:
    LogPage(const LogView& view, const TopicConfig& config, const LogCursor& cursor);

    std::size_t segmentNumber() const { return segment_; }
    const Segment& segment() const { return view_.log.segment(segment_); }
    const SegmentIndex& index() const { return index_; }
    /// Empty unless an offset of the log is being looked up.
    const std::optional<OffsetLookup>& lookup() const { return lookup_; }
    /// The record that the lookup ends at. It is a later one if compaction has removed the wanted one.
    std::optional<Offset> found() const;

    /// The last entries of the segment's .txnindex, oldest first.
    std::vector<CompletedTransaction> aborted(std::size_t count) const;
    /// Oldest first.
    std::vector<LogRow> rows(std::size_t count) const;

private:
    LogRow rowOf(const StoredBatch& stored, const Record& record) const;
    std::vector<LogRow> rowsFrom(Offset first, std::size_t count) const;
    std::vector<LogRow> rowsBefore(Offset end, std::size_t count) const;
    std::vector<LogRow> rowsOfScan(std::size_t count) const;
    Offset scanStart() const;

    const LogView& view_;
    LogCursor cursor_;
    std::optional<OffsetLookup> lookup_;
    std::size_t segment_;
    SegmentIndex index_;
};

/// The first offset of the segment that retention.ms still covers; empty if there is none.
std::optional<Offset> firstUnexpired(const Segment& segment, const TopicConfig& config, Instant now);

/// The offset of the record that is `records` after `offset`, or before it if the count is negative, across
/// gaps and segments. Empty at the end of the log.
std::optional<Offset> offsetAfterScrolling(const PartitionLog& log, Offset offset, int records);

} // namespace lab
