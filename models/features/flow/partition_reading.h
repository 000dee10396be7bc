#pragma once

#include "models/run/snapshot.h"

namespace lab {

/// What a group has made of a record.
enum class RecordState {
    Waiting,
    /// poll() has returned it, and the application has yet to get to it.
    Polled,
    /// Processed once, and not committed.
    Processed,
    /// Processed, and the next reader starts before it.
    ToBeRepeated,
    Repeated,
    Committed,
    Skipped,
};

/// As a CSV file spells it.
std::string_view nameOf(RecordState state);

/// The offsets [from, to), whose records are all in the same state.
struct RecordSpan {
    Offset from = 0;
    Offset to = 0;
    RecordState state = RecordState::Waiting;
    /// The last to have processed or polled them.
    std::optional<ConsumerIndex> consumer;
    /// They were repeated or skipped less than kRecentTime ago.
    bool isRecent = false;
};

/// The offsets of a partition's log, as far as they are seen to have landed.
struct LogExtent {
    Offset start = 0;
    Offset highWatermark = 0;
    Offset end = 0;
};

/// How far one group has read one partition. What the transits have changed is left out until they land, so
/// without transits it is the exact state of the snapshot's moment.
class PartitionReading {
public:
    PartitionReading(const Snapshot& snapshot, const GroupView& readers, const PartitionView& partition,
                     const Transits& transits);

    /// The offset below which the group is seen to have read or committed.
    Offset reach() const;
    /// Works out `lag` and `spans`.
    void divide(LogExtent log);
    /// `offset` must lie in the log.
    const RecordSpan& spanAt(Offset offset) const;
    std::int64_t count(RecordState state, bool onlyNews = false) const;

    const GroupView* group;
    std::optional<ConsumerIndex> owner;
    bool isRead = false;
    bool isStranded = false;
    std::optional<Offset> committed;
    /// For an owner that has died, where it had got to.
    std::optional<Offset> position;
    std::int64_t lag = 0;
    /// In order, and without gaps.
    std::vector<RecordSpan> spans;

private:
    void takeReads(const Snapshot& snapshot, const PartitionView& partition);
    void findNextRead(const PartitionView& partition);
    void undoHandovers(const PartitionView& partition, const Transits& transits);
    void undoFetches(TopicPartition partition, const Transits& transits);
    void undoGroupMessages(TopicPartition partition, const Transits& transits);
    std::optional<Offset> lastReadOf(ConsumerIndex consumer) const;
    Offset processedEnd() const;
    RecordSpan spanOf(Offset from, Offset to) const;
    RecordState stateOfUnprocessed(Offset offset) const;

    Instant now_;
    PartitionReads reads_;
    /// The next record that the group will process, if that is certain.
    std::optional<Offset> nextRead_;
    /// The owner's position is yet to be seen to reach it.
    bool isFindingPosition_ = false;
};

} // namespace lab
