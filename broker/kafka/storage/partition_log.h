#pragma once

#include "broker/kafka/config/topic_config.h"
#include "broker/kafka/storage/leader_epochs.h"
#include "broker/kafka/storage/producer_states.h"
#include "broker/kafka/storage/segment.h"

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
    /// Puts compacted segments in the place of the `count` oldest, which are closed.
    void replaceOldest(std::size_t count, std::vector<Segment> compacted);

    Offset startOffset() const { return segment(0).baseOffset(); }
    Offset endOffset() const { return endOffset_; }
    /// The records before this offset have been compacted.
    Offset firstDirtyOffset() const { return std::clamp(compactedTo_, startOffset(), endOffset_); }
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
    /// Null if the log has no record at that offset, as after compaction.
    const Record* recordAt(Offset offset) const;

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

    const ProducerStates& producers() const { return producers_; }

private:
    void roll(Offset baseOffset);
    void countClosed();

    std::vector<std::shared_ptr<const Segment>> closed_;
    Segment active_{0};
    Offset endOffset_ = 0;
    Offset compactedTo_ = 0;
    std::int64_t closedRecords_ = 0;
    std::int64_t closedBytes_ = 0;
    LeaderEpochs epochs_;
    ProducerStates producers_;
};

} // namespace lab
