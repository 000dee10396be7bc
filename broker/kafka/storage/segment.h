#pragma once

#include "broker/core/chunked_list.h"
#include "broker/kafka/storage/record_batch.h"

namespace lab {

/// One .log file: whole batches, one after the other.
class Segment {
public:
    explicit Segment(Offset baseOffset) : baseOffset_(baseOffset) {}

    void append(StoredBatch stored);
    /// Keeps the batches that end by `offset`.
    void truncateTo(Offset offset);

    /// It names the file, and stays even when compaction removes the record that had it.
    Offset baseOffset() const { return baseOffset_; }
    const ChunkedList<StoredBatch>& batches() const { return batches_; }
    bool empty() const { return batches_.empty(); }
    std::int64_t sizeInBytes() const { return sizeInBytes_; }
    std::int64_t recordCount() const { return recordCount_; }
    /// Of its first batch; it must have one.
    Instant firstTimestamp() const { return batches_[0].batch->maxTimestamp(); }
    Instant maxTimestamp() const { return maxTimestamp_; }

    /// The index of the first batch that reaches beyond `offset`; the number of batches if none does.
    std::size_t batchFrom(Offset offset) const;
    /// Where that batch starts in the file.
    std::int64_t positionOf(Offset offset) const;

private:
    Offset baseOffset_;
    Offset endOffset_ = 0;
    ChunkedList<StoredBatch> batches_;
    std::int64_t sizeInBytes_ = 0;
    std::int64_t recordCount_ = 0;
    Instant maxTimestamp_;
};

} // namespace lab
