#include "broker/log/partition_log.h"

namespace lab {

Offset PartitionLog::append(SharedBatch batch) {
    const StoredBatch stored{.baseOffset = endOffset_, .position = endPosition_, .batch = std::move(batch)};
    endOffset_ = stored.endOffset();
    endPosition_ += stored.batch->sizeInBytes();
    batches_.append(stored);
    return stored.baseOffset;
}

std::int64_t PartitionLog::bytesBetween(Offset from, Offset to) const {
    return from < to ? positionOf(to) - positionOf(from) : 0;
}

std::vector<StoredBatch> PartitionLog::read(Offset from, ReadLimit limit) const {
    std::vector<StoredBatch> found;
    for (std::size_t index = batchHolding(from); index < batches_.size(); ++index) {
        const StoredBatch& stored = batches_[index];
        const bool fits =
            stored.batch->sizeInBytes() <= limit.bytes || (found.empty() && limit.atLeastOneBatch);
        if (stored.baseOffset >= limit.before || !fits) {
            break;
        }
        limit.bytes -= stored.batch->sizeInBytes();
        found.push_back(stored);
    }
    return found;
}

std::size_t PartitionLog::batchHolding(Offset offset) const {
    if (offset >= endOffset_) {
        return batches_.size();
    }
    // Most readers are at the end of the log.
    if (offset >= batches_.back().baseOffset) {
        return batches_.size() - 1;
    }
    return batches_.partitionPoint(
        [offset](const StoredBatch& stored) { return stored.endOffset() <= offset; });
}

std::int64_t PartitionLog::positionOf(Offset offset) const {
    const std::size_t index = batchHolding(offset);
    return index < batches_.size() ? batches_[index].position : endPosition_;
}

} // namespace lab
