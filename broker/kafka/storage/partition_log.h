#pragma once

#include "broker/kafka/config/topic_config.h"
#include "broker/kafka/storage/leader_epochs.h"
#include "broker/kafka/storage/producer_states.h"
#include "broker/kafka/storage/segment.h"
#include "broker/kafka/storage/transaction_index.h"

#include <algorithm>

namespace lab {

/// The records of one replica, in segments. Copies of a log share its closed segments, which makes copying
/// cheap. Kafka: UnifiedLog and LocalLog.
class PartitionLog {
public:
    /// Appends the batch at its own base offset. That is the log's end, or lies beyond it when a follower
    /// copies a compacted log.
    void append(StoredBatch stored, const TopicConfig& config);
    /// A new leader marks where its own records will begin.
    void startEpoch(LeaderEpoch epoch) { epochs_.assign(epoch, endOffset_); }

    /// Drops the batches that reach beyond `offset`.
    void truncateTo(Offset offset);
    /// Drops everything, and goes on from `offset`.
    void restartAt(Offset offset);
    /// Deletes the oldest `segments`. If the active segment is among them, a new one takes its place.
    void deleteOldest(std::size_t segments);
    /// Moves the log's start forward, and deletes the closed segments that lie wholly before it.
    void deleteBefore(Offset offset);
    /// Puts compacted segments in the place of the `count` oldest, which are closed.
    void replaceOldest(std::size_t count, std::vector<Segment> compacted);

    /// The first offset that may be read. After deleteBefore(), the first segment may still hold earlier
    /// ones.
    Offset startOffset() const { return std::max(deletedBefore_, segment(0).baseOffset()); }
    Offset endOffset() const { return endOffset_; }
    /// The records before this offset have been compacted.
    Offset firstDirtyOffset() const { return std::clamp(compactedTo_, startOffset(), endOffset_); }
    /// Markers do not count.
    std::int64_t recordCount() const { return closedRecords_ + active_.recordCount(); }
    std::int64_t sizeInBytes() const { return closedBytes_ + active_.sizeInBytes(); }
    const LeaderEpochs& epochs() const { return epochs_; }
    /// A follower that copied a log after compaction or retention does not know the epochs whose records were
    /// all gone. This fills them in from another log's epochs, for observers that compare the two logs.
    LeaderEpochs epochsCompletedFrom(const LeaderEpochs& other) const;

    /// The count includes the active segment, which is the last one and the only one that is written to.
    std::size_t segmentCount() const { return closed_.size() + 1; }
    const Segment& segment(std::size_t index) const {
        return index < closed_.size() ? *closed_[index] : active_;
    }
    /// The base offset of the next segment, or the log's end for the active segment.
    Offset segmentEnd(std::size_t index) const;
    /// The last segment that starts at or before `offset`, or else the first.
    std::size_t segmentHolding(Offset offset) const;

    /// The size of the whole batches that hold the offsets [from, to), but no more than `enough`.
    std::int64_t bytesBetween(Offset from, Offset to, std::int64_t enough) const;

    /// Null if no batch spans the offset.
    const StoredBatch* batchHolding(Offset offset) const;
    /// Empty if the log has no record at that offset, as after compaction.
    std::optional<Record> recordAt(Offset offset) const;

    struct ReadLimit {
        Offset before = 0;
        std::int64_t bytes = 0;
        /// Return the first batch even if it is too large, so that a reader is never stuck behind it.
        bool atLeastOneBatch = false;
    };

    /// Reads whole batches from one segment. It starts with the batch that holds `from`, or with the next
    /// batch if none does.
    std::vector<StoredBatch> read(Offset from, ReadLimit limit) const;

    /// Calls `visit` with each batch, newest first, until it returns false.
    template <typename Visitor>
    void scanBackwards(Visitor visit) const {
        for (std::size_t index = segmentCount(); index > 0; --index) {
            const ChunkedList<StoredBatch>& batches = segment(index - 1).batches();
            for (std::size_t batch = batches.size(); batch > 0; --batch) {
                if (!visit(batches[batch - 1])) {
                    return;
                }
            }
        }
    }

    /// Calls `visit` with each batch that holds any of the offsets [from, to), oldest first.
    template <typename Visitor>
    void scan(Offset from, Offset to, Visitor visit) const {
        for (std::size_t index = segmentHolding(from); from < to && index < segmentCount(); ++index) {
            const ChunkedList<StoredBatch>& batches = segment(index).batches();
            for (std::size_t batch = segment(index).batchFrom(from); batch < batches.size(); ++batch) {
                if (batches[batch].baseOffset >= to) {
                    return;
                }
                visit(batches[batch]);
            }
        }
    }

    const ProducerStates& producers() const { return producers_; }
    const TransactionIndex& transactions() const { return transactions_; }
    /// A read_committed consumer reads only the records below this offset.
    Offset lastStableOffset(Offset highWatermark) const {
        return std::max(transactions_.lastStableOffset(highWatermark),
                        std::min(startOffset(), highWatermark));
    }

private:
    void roll(Offset baseOffset);
    void countClosed();

    std::vector<std::shared_ptr<const Segment>> closed_;
    Segment active_{0};
    Offset endOffset_ = 0;
    Offset deletedBefore_ = 0;
    Offset compactedTo_ = 0;
    std::int64_t closedRecords_ = 0;
    std::int64_t closedBytes_ = 0;
    LeaderEpochs epochs_;
    ProducerStates producers_;
    TransactionIndex transactions_;
};

} // namespace lab
