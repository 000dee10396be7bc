#pragma once

#include "broker/core/chunked_list.h"
#include "broker/log/record_batch.h"

#include <vector>

namespace lab {

/// The records of one replica.
class PartitionLog {
public:
    /// Returns the offset of the batch's first record.
    Offset append(SharedBatch batch);

    Offset startOffset() const { return batches_.empty() ? endOffset_ : batches_[0].baseOffset; }
    Offset endOffset() const { return endOffset_; }
    const ChunkedList<StoredBatch>& batches() const { return batches_; }

    /// The size of the whole batches that hold the offsets [from, to).
    std::int64_t bytesBetween(Offset from, Offset to) const;

    struct ReadLimit {
        Offset before = 0;
        std::int64_t bytes = 0;
        /// Return the first batch even if it is too large, so that a reader is never stuck behind it.
        bool atLeastOneBatch = false;
    };

    /// Whole batches, from the one that holds `from`.
    std::vector<StoredBatch> read(Offset from, ReadLimit limit) const;

private:
    std::size_t batchHolding(Offset offset) const;
    std::int64_t positionOf(Offset offset) const;

    ChunkedList<StoredBatch> batches_;
    Offset endOffset_ = 0;
    std::int64_t endPosition_ = 0;
};

} // namespace lab
