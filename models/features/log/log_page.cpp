#include "models/features/log/log_page.h"

#include <algorithm>

namespace lab {

LogPage::LogPage(const LogView& view, const TopicConfig& config, const LogCursor& cursor)
    : view_(view),
      cursor_(cursor),
      segment_(view.log.segmentHolding(cursor.wanted.value_or(cursor.top.value_or(view.log.endOffset())))),
      index_(segment(), config.indexIntervalBytes) {
    if (cursor.wanted && cursor.wanted >= view.log.startOffset() && cursor.wanted < view.log.endOffset()) {
        lookup_.emplace(segment(), index_, *cursor.wanted);
    }
    if (segment_ + 1 == view.log.segmentCount()) {
        // The active segment lacks the last time index entry, which is added when a segment is closed.
        const Offset indexedTo = index_.offsets.empty() ? -1 : index_.offsets.back().offset;
        std::erase_if(index_.times,
                      [indexedTo](const SegmentIndex::TimeEntry& entry) { return entry.offset > indexedTo; });
    }
}

std::optional<Offset> LogPage::found() const {
    const std::vector<LogRow> next = lookup_ ? rowsFrom(*cursor_.wanted, 1) : std::vector<LogRow>();
    return next.empty() ? std::nullopt : std::optional(next.front().offset);
}

std::vector<CompletedTransaction> LogPage::aborted(std::size_t count) const {
    const TransactionIndex& transactions = view_.log.transactions();
    const std::size_t first = transactions.firstMarkerFrom(segment().baseOffset());
    std::vector<CompletedTransaction> latest;
    for (std::size_t after = transactions.firstMarkerFrom(view_.log.segmentEnd(segment_));
         after > first && latest.size() < count; --after) {
        if (transactions.completed()[after - 1].hasAbortedRecords()) {
            latest.insert(latest.begin(), transactions.completed()[after - 1]);
        }
    }
    return latest;
}

std::vector<LogRow> LogPage::rows(std::size_t count) const {
    if (lookup_ && cursor_.step == LookupStep::Scan) {
        return rowsOfScan(count);
    }
    if (lookup_) {
        return rowsFrom(cursor_.step == LookupStep::Segment ? segment().baseOffset() : scanStart(), count);
    }
    const std::vector<LogRow> fromTop = cursor_.top ? rowsFrom(*cursor_.top, count) : std::vector<LogRow>();
    return fromTop.size() == count ? fromTop : rowsBefore(view_.log.endOffset(), count);
}

LogRow LogPage::rowOf(const StoredBatch& stored, const Record& record) const {
    const bool startsBatch = record.offsetDelta == stored.batch->records().front().offsetDelta;
    return {
        .offset = stored.offsetOf(record),
        .position = startsBatch ? std::optional(stored.position) : std::nullopt,
        .timestamp = record.timestamp,
        .epoch = stored.leaderEpoch,
        .text = RecordText::of(view_.partition.topic, *stored.batch, record, *view_.names),
        .transaction = TransactionPart::at(view_.log, stored.offsetOf(record), view_.log.endOffset()),
    };
}

std::vector<LogRow> LogPage::rowsFrom(Offset first, std::size_t count) const {
    std::vector<LogRow> rows;
    const ChunkedList<StoredBatch>& batches = segment().batches();
    for (std::size_t index = segment().batchFrom(first); index < batches.size() && rows.size() < count;
         ++index) {
        const Records records = batches[index].recordsBetween(first, batches[index].endOffset());
        for (const Record& record : records.first(static_cast<std::int64_t>(count - rows.size()))) {
            rows.push_back(rowOf(batches[index], record));
        }
    }
    return rows;
}

std::vector<LogRow> LogPage::rowsBefore(Offset end, std::size_t count) const {
    std::vector<LogRow> rows;
    const ChunkedList<StoredBatch>& batches = segment().batches();
    for (std::size_t after = std::min(segment().batchFrom(end) + 1, batches.size());
         after > 0 && rows.size() < count; --after) {
        const StoredBatch& stored = batches[after - 1];
        const Records records = stored.recordsBetween(stored.baseOffset, end);
        for (std::size_t place = records.size(); place > 0 && rows.size() < count; --place) {
            rows.push_back(rowOf(stored, records[place - 1]));
        }
    }
    std::ranges::reverse(rows);
    return rows;
}

/// Both ends of the scan are on view, however long it is.
std::vector<LogRow> LogPage::rowsOfScan(std::size_t count) const {
    constexpr std::size_t kFromTheFound = 2;
    std::vector<LogRow> rows =
        rowsBefore(*cursor_.wanted, count - rowsFrom(*cursor_.wanted, std::min(count, kFromTheFound)).size());
    if (rows.size() > 2 && rows.front().offset > scanStart()) {
        rows[0] = rowsFrom(scanStart(), 1).front();
        rows[1].kind = LogRow::Kind::Gap;
    }
    for (LogRow& row : rows) {
        if (row.kind == LogRow::Kind::Plain && row.offset >= scanStart()) {
            row.kind = LogRow::Kind::Scanned;
        }
    }
    std::vector<LogRow> rest = rowsFrom(*cursor_.wanted, count - rows.size());
    if (!rest.empty()) {
        rest.front().kind = LogRow::Kind::Found;
    }
    rows.insert(rows.end(), rest.begin(), rest.end());
    return rows;
}

Offset LogPage::scanStart() const {
    return segment().empty() ? segment().baseOffset() : segment().batches()[lookup_->firstScanned].baseOffset;
}

std::optional<Offset> firstUnexpired(const Segment& segment, const TopicConfig& config, Instant now) {
    const std::size_t first = segment.batches().partitionPoint([&](const StoredBatch& stored) {
        return config.retention && now - stored.batch->maxTimestamp() > *config.retention;
    });
    return first < segment.batches().size() ? std::optional(segment.batches()[first].baseOffset)
                                            : std::nullopt;
}

std::optional<Offset> offsetAfterScrolling(const PartitionLog& log, Offset offset, int records) {
    const int direction = records < 0 ? -1 : 1;
    for (int left = std::abs(records);
         left > 0 && offset + direction >= log.startOffset() && offset < log.endOffset();) {
        offset += direction;
        const Segment& segment = log.segment(log.segmentHolding(offset));
        const std::size_t batch = segment.batchFrom(offset);
        left -= batch < segment.batches().size() &&
                        !segment.batches()[batch].recordsBetween(offset, offset + 1).empty()
                    ? 1
                    : 0;
    }
    return offset < log.endOffset() ? std::optional(offset) : std::nullopt;
}

} // namespace lab
