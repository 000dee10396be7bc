#pragma once

#include "broker/core/chunked_list.h"
#include "broker/kafka/storage/record_batch.h"

namespace lab {

/// One .log file: whole batches, one after the other. Kafka: LogSegment.
class Segment {
public:
    explicit Segment(Offset baseOffset) : baseOffset_(baseOffset) {}

    void append(StoredBatch stored);
    /// Keeps only the batches that lie wholly below `offset`.
    void truncateTo(Offset offset);

    /// The offset that names the segment's file. It stays the same even when compaction removes the record at
    /// that offset.
    Offset baseOffset() const { return baseOffset_; }
    const ChunkedList<StoredBatch>& batches() const { return batches_; }
    bool empty() const { return batches_.empty(); }
    std::int64_t sizeInBytes() const { return sizeInBytes_; }
    std::int64_t recordCount() const { return recordCount_; }
    std::int64_t seriesCount() const { return seriesCount_; }
    /// The highest timestamp in the segment's first batch. The segment must not be empty.
    Instant firstTimestamp() const { return firstTimestamp_; }
    Instant maxTimestamp() const { return maxTimestamp_; }

    /// The index of the first batch that reaches beyond `offset`; the number of batches if none does.
    std::size_t batchFrom(Offset offset) const;
    /// The position in the file at which the batch batchFrom(offset) starts, or the file's size if there is
    /// no such batch.
    std::int64_t positionOf(Offset offset) const;

private:
    Offset baseOffset_;
    Offset endOffset_ = 0;
    ChunkedList<StoredBatch> batches_;
    std::int64_t sizeInBytes_ = 0;
    std::int64_t recordCount_ = 0;
    std::int64_t seriesCount_ = 0;
    Instant firstTimestamp_;
    Instant maxTimestamp_;
};

} // namespace lab
