#pragma once

#include "models/features/flow/flow_picture.h"

#include <QCoreApplication>

namespace lab {

/// The words in the Flow view, which must tell its story without the narration.
class FlowCaptions {
    Q_DECLARE_TR_FUNCTIONS(FlowCaptions)

public:
    /// What is going wrong in the picture: unread partitions, repeats and skips. Empty if nothing is.
    static QString trouble(const FlowPicture& picture);
    /// What the picture has no room for. Empty if it shows everything.
    static QString omissions(const FlowPicture& picture);
    /// The step of a rebalance that is on its way in the group, and when it really happened. Empty if none
    /// is.
    static QString rebalanceStep(const FlowPicture& picture, const GroupView& group);
    /// Which broker has the group's partition of __consumer_offsets, and why it is that partition.
    static QString coordinator(const GroupView& group);
    /// Empty unless the group's partition of __consumer_offsets has lately been compacted.
    static QString compaction(const Snapshot& snapshot, const GroupView& group);
    /// The labels that a message could have on its way, the longest first.
    static QStringList labels(const GroupTransit& transit, const Snapshot& snapshot);
    static QString state(RecordState state);
    /// The state with all that is known of it: "locked by W0 for another 12 s, delivery 2".
    static QString state(const RecordSpan& span, const GroupView& group, Instant now);

private:
    static QString troubleOf(const FlowPicture& picture, std::size_t group);
    static QStringList troublesOfShareGroup(const GroupView& group, Instant now);
    static QString explain(const GroupTransit& transit, GroupType type);
    static QStringList labelsOfOffsets(const GroupTransit& transit, const QString& pattern);
};

} // namespace lab
