#pragma once

#include "broker/kafka/config/topic_config.h"
#include "broker/kafka/storage/leader_epochs.h"
#include "broker/kafka/storage/producer_states.h"
#include "broker/kafka/storage/segment.h"

#include <algorithm>

namespace lab {

/// The records of one replica, in segments. Copies share the closed ones.
class PartitionLog {
public:
    /// The batch goes at its own base offset, which is the log's end or, after compaction, beyond it.
    void append(StoredBatch stored, const TopicConfig& config);
    /// A new leader marks where its own records will begin.
    void startEpoch(LeaderEpoch epoch) { epochs_.assign(epoch, endOffset_); }

    /// Drops the batches that reach beyond `offset`.
    void truncateTo(Offset offset);
    /// Drops everything, and goes on from `offset`.
    void restartAt(Offset offset);
    /// If the active segment is among them, a new one takes its place.
    void deleteOldest(std::size_t segments);
    /// Puts compacted segments in the place of the `count` oldest, which are closed.
    void replaceOldest(std::size_t count, std::vector<Segment> compacted);

    Offset startOffset() const { return segment(0).baseOffset(); }
    Offset endOffset() const { return endOffset_; }
    /// The records before it have been through compaction.
    Offset firstDirtyOffset() const { return std::clamp(compactedTo_, startOffset(), endOffset_); }
    std::int64_t recordCount() const { return closedRecords_ + active_.recordCount(); }
    std::int64_t sizeInBytes() const { return closedBytes_ + active_.sizeInBytes(); }
    const LeaderEpochs& epochs() const { return epochs_; }
    /// A log that was copied after compaction or retention has not heard of the epochs in its holes. This
    /// fills them in from another's, for observers that compare the two.
    LeaderEpochs epochsCompletedFrom(const LeaderEpochs& other) const;

    /// The last one is the active segment, which alone is written to.
    std::size_t segmentCount() const { return closed_.size() + 1; }
    const Segment& segment(std::size_t index) const {
        return index < closed_.size() ? *closed_[index] : active_;
    }
    /// Where the next one starts, or else the log ends.
    Offset segmentEnd(std::size_t index) const;
    /// The last segment that starts at or before `offset`, or else the first.
    std::size_t segmentHolding(Offset offset) const;

    /// The size of the whole batches that hold the offsets [from, to), but no more than `enough`.
    std::int64_t bytesBetween(Offset from, Offset to, std::int64_t enough) const;

    struct ReadLimit {
        Offset before = 0;
        std::int64_t bytes = 0;
        /// Return the first batch even if it is too large, so that a reader is never stuck behind it.
        bool atLeastOneBatch = false;
    };

    /// Whole batches of one segment, from the one that holds `from` or else the next after it.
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
