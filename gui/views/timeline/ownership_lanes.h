#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/reader_strip.h"
#include "gui/canvas/time_scale.h"
#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Draws a lane (a horizontal bar along the time axis) for the group's state, and one for each partition,
/// coloured by whoever reads it.
class OwnershipLanes {
    Q_DECLARE_TR_FUNCTIONS(OwnershipLanes)

public:
    /// The lanes fill `scale.area`. Their labels go into `labelWidth` to the left of it.
    OwnershipLanes(const Snapshot& snapshot, const GroupView& group, const TimeScale& scale,
                   qreal labelWidth);

    static constexpr qreal kStateHeight = 20;
    /// A group with more partitions gets only the height for a summary: a graph of the share that is unread.
    static constexpr std::size_t kMostLanes = 300;

    /// The height beyond which lanes gain nothing.
    static qreal fullHeight(const GroupView& group);
    /// The height that gives each lane a name of its own.
    static qreal namedHeight(const GroupView& group);

    void paint(Canvas& canvas) const;
    QString toolTipAt(QPointF point) const;

private:
    void orderLanes();
    std::vector<std::size_t> bandEnds() const;
    ReaderStrip strip() const;
    /// Null before the partition's first reader.
    const std::vector<ReaderSpan>* spansOf(std::size_t index) const;
    QString nameOfLane(std::size_t index) const;
    /// The first consumer that read the lane's partition for more than a moment, or the number of consumers
    /// if none did.
    ConsumerIndex firstReaderOf(std::size_t index) const;
    QRectF lane(std::size_t index) const;

    void paintLabel(Canvas& canvas, const QRectF& lane, const QString& text) const;
    void paintStates(Canvas& canvas) const;
    void paintReaderNames(Canvas& canvas, std::size_t index, const std::vector<ReaderSpan>& spans,
                          QRegion& taken) const;
    /// Writes the name only if it fits, and covers none of those in `taken`.
    void paintReaderName(Canvas& canvas, const QRectF& box, ConsumerIndex reader, GroupType protocol,
                         QRegion& taken) const;
    bool startsAlike(std::size_t index, const ReaderSpan& span) const;
    void paintCommits(Canvas& canvas) const;
    QString describe(const StateSpan& span) const;

    const Snapshot& snapshot_;
    const GroupView& group_;
    TimeScale scale_;
    qreal labelWidth_;
    QRectF stateLane_;
    qreal pitch_;
    /// These map a lane to the index of its partition in the group's list, and back.
    std::vector<std::size_t> partitionInLane_;
    std::vector<std::size_t> laneOfPartition_;
};

} // namespace lab
