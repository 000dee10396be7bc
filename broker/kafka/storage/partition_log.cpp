#include "broker/kafka/storage/partition_log.h"

#include <utility>

namespace lab {

void PartitionLog::append(StoredBatch stored, const TopicConfig& config) {
    const RecordBatch& batch = *stored.batch;
    if (!active_.empty() && (active_.sizeInBytes() + batch.sizeInBytes() > config.segmentBytes ||
                             batch.maxTimestamp() - active_.firstTimestamp() > config.segmentAge)) {
        roll(stored.baseOffset);
    }
    producers_.add(stored);
    transactions_.add(stored);
    epochs_.assign(stored.leaderEpoch, stored.baseOffset);
    endOffset_ = stored.endOffset();
    active_.append(std::move(stored));
}

void PartitionLog::truncateTo(Offset offset) {
    if (offset >= endOffset_) {
        return;
    }
    if (offset < startOffset()) {
        restartAt(offset);
        return;
    }
    const std::size_t last = segmentHolding(offset);
    active_ = Segment(segment(last));
    closed_.resize(last);
    countClosed();
    active_.truncateTo(offset);
    endOffset_ = active_.empty() ? active_.baseOffset() : active_.batches().back().endOffset();
    compactedTo_ = std::min(compactedTo_, active_.baseOffset());
    deletedBefore_ = std::min(deletedBefore_, endOffset_);
    epochs_.truncateTo(endOffset_);

    transactions_.truncateTo(endOffset_);
    producers_.truncateTo(endOffset_);
    scanBackwards([this](const StoredBatch& stored) {
        producers_.add(stored);
        return true;
    });
}

void PartitionLog::restartAt(Offset offset) {
    *this = PartitionLog();
    active_ = Segment(offset);
    endOffset_ = offset;
}

void PartitionLog::deleteOldest(std::size_t segments) {
    if (segments == segmentCount()) {
        roll(endOffset_);
    }
    closed_.erase(closed_.begin(), closed_.begin() + static_cast<std::ptrdiff_t>(segments));
    countClosed();
    transactions_.forgetBefore(startOffset());
}

void PartitionLog::deleteBefore(Offset offset) {
    deletedBefore_ = std::max(deletedBefore_, std::min(offset, endOffset_));
    deleteOldest(segmentHolding(deletedBefore_));
}

void PartitionLog::replaceOldest(std::size_t count, std::vector<Segment> compacted) {
    compactedTo_ = segment(count).baseOffset();
    std::vector<std::shared_ptr<const Segment>> closed;
    closed.reserve(closed_.size());
    for (Segment& segment : compacted) {
        closed.push_back(std::make_shared<const Segment>(std::move(segment)));
    }
    closed.insert(closed.end(), closed_.begin() + static_cast<std::ptrdiff_t>(count), closed_.end());
    closed_ = std::move(closed);
    countClosed();
}

LeaderEpochs PartitionLog::epochsCompletedFrom(const LeaderEpochs& other) const {
    std::vector<EpochStart> starts = epochs_.entries();
    for (const EpochStart& start : other.entries()) {
        const bool isInHole =
            start.offset < endOffset_ && read(start.offset, {start.offset + 1, 0, true}).empty();
        if (isInHole && start.epoch > epochs_.epochAt(start.offset)) {
            starts.push_back(start);
        }
    }
    std::ranges::sort(starts, {},
                      [](const EpochStart& start) { return std::pair(start.offset, start.epoch); });
    LeaderEpochs completed;
    for (const auto& [epoch, offset] : starts) {
        completed.assign(epoch, offset);
    }
    return completed;
}

Offset PartitionLog::segmentEnd(std::size_t index) const {
    return index < closed_.size() ? segment(index + 1).baseOffset() : endOffset_;
}

std::size_t PartitionLog::segmentHolding(Offset offset) const {
    if (offset >= active_.baseOffset()) {
        return closed_.size();
    }
    const auto next = std::ranges::upper_bound(closed_, offset, {}, &Segment::baseOffset);
    return next == closed_.begin() ? 0 : static_cast<std::size_t>(next - closed_.begin()) - 1;
}

const StoredBatch* PartitionLog::batchHolding(Offset offset) const {
    const Segment& holder = segment(segmentHolding(offset));
    const std::size_t index = holder.batchFrom(offset);
    const bool isFound = index < holder.batches().size() && holder.batches()[index].baseOffset <= offset;
    return isFound ? &holder.batches()[index] : nullptr;
}

std::optional<Record> PartitionLog::recordAt(Offset offset) const {
    const StoredBatch* stored = batchHolding(offset);
    const Records found = stored != nullptr ? stored->recordsBetween(offset, offset + 1) : Records();
    return found.empty() ? std::nullopt : std::optional(found.front());
}

std::int64_t PartitionLog::bytesBetween(Offset from, Offset to, std::int64_t enough) const {
    if (from >= to) {
        return 0;
    }
    const std::size_t last = segmentHolding(to);
    std::size_t index = segmentHolding(from);
    std::int64_t bytes = -segment(index).positionOf(from);
    for (; index < last && bytes < enough; ++index) {
        bytes += segment(index).sizeInBytes();
    }
    return std::min(bytes + segment(last).positionOf(to), enough);
}

std::vector<StoredBatch> PartitionLog::read(Offset from, ReadLimit limit) const {
    std::size_t index = segmentHolding(from);
    while (index < closed_.size() && segment(index).batchFrom(from) == segment(index).batches().size()) {
        ++index;
    }
    const ChunkedList<StoredBatch>& batches = segment(index).batches();
    std::vector<StoredBatch> found;
    for (std::size_t next = segment(index).batchFrom(from); next < batches.size(); ++next) {
        const StoredBatch& stored = batches[next];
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

void PartitionLog::roll(Offset baseOffset) {
    closedRecords_ += active_.recordCount();
    closedBytes_ += active_.sizeInBytes();
    closed_.push_back(std::make_shared<const Segment>(std::exchange(active_, Segment(baseOffset))));
}

void PartitionLog::countClosed() {
    closedRecords_ = 0;
    closedBytes_ = 0;
    for (const auto& segment : closed_) {
        closedRecords_ += segment->recordCount();
        closedBytes_ += segment->sizeInBytes();
    }
}

} // namespace lab
