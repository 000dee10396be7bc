#pragma once

#include "models/run/snapshot.h"

namespace lab {

/// Who reads one partition for one group, and how far they have come. What the transits have changed is left
/// out until they land, so without transits it is the exact state of the snapshot's moment.
class ReadingMarks {
public:
    ReadingMarks(const Snapshot& snapshot, const GroupView& readers, const PartitionView& partition,
                 const Transits& transits);

    std::vector<ConsumerIndex> owners() const {
        return sharers.empty() && owner ? std::vector{*owner} : sharers;
    }
    /// The offset after the highest that anybody has processed.
    Offset processedEnd() const;
    /// The offset below which the group is seen to have read or committed.
    Offset reach() const;

    const GroupView* group;
    std::optional<ConsumerIndex> owner;
    /// As in PartitionView.
    std::vector<ConsumerIndex> sharers;
    bool isRead = false;
    bool isStranded = false;
    /// The owner is yet to be seen to learn where it starts.
    bool isFindingPosition = false;
    std::optional<Offset> committed;
    /// For an owner that has died, where it had got to.
    std::optional<Offset> position;
    /// The next record that the group will process, if that is certain.
    std::optional<Offset> nextRead;
    PartitionReads reads;

private:
    void takeReads(const Snapshot& snapshot, const PartitionView& partition);
    void findNextRead(const PartitionView& partition);
    void undoHandovers(const PartitionView& partition, const Transits& transits);
    void undoGroupMessages(TopicPartition partition, const Transits& transits);
    void undoFetches(TopicPartition partition, const Transits& transits);
    std::optional<Offset> lastReadOf(ConsumerIndex consumer) const;
};

} // namespace lab
