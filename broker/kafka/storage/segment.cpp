#include "broker/kafka/storage/segment.h"

namespace lab {

void Segment::append(StoredBatch stored) {
    stored.position = static_cast<std::int32_t>(sizeInBytes_);
    endOffset_ = stored.endOffset();
    sizeInBytes_ += stored.batch->sizeInBytes();
    recordCount_ += stored.batch->isControl() ? 0 : stored.batch->recordCount();
    seriesCount_ += stored.batch->seriesCount();
    if (empty()) {
        firstTimestamp_ = maxTimestamp_ = stored.batch->maxTimestamp();
    }
    maxTimestamp_ = std::max(maxTimestamp_, stored.batch->maxTimestamp());
    batches_.append(std::move(stored));
}

void Segment::truncateTo(Offset offset) {
    Segment kept(baseOffset_);
    for (std::size_t index = 0, count = batchFrom(offset); index < count; ++index) {
        kept.append(batches_[index]);
    }
    *this = std::move(kept);
}

std::size_t Segment::batchFrom(Offset offset) const {
    if (empty() || offset >= endOffset_) {
        return batches_.size();
    }
    // Most readers are at the end of the log.
    if (offset >= batches_.back().baseOffset) {
        return batches_.size() - 1;
    }
    const std::size_t next =
        batches_.partitionPoint([offset](const StoredBatch& stored) { return stored.baseOffset <= offset; });
    return next > 0 && batches_[next - 1].endOffset() > offset ? next - 1 : next;
}

std::int64_t Segment::positionOf(Offset offset) const {
    const std::size_t index = batchFrom(offset);
    return index < batches_.size() ? batches_[index].position : sizeInBytes_;
}

} // namespace lab
