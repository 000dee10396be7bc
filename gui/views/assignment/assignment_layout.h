#pragma once

#include "models/run/snapshot.h"

#include <QColor>
#include <QRectF>

#include <vector>

namespace lab {

/// Where one partition is drawn. Two of these can be blended, which is how changes are animated.
struct PartitionPlace {
    /// Empty if there is no room to show the partition.
    QRectF box;
    QColor color;
    /// The wire is the line from the partition to its owner's card. `wireEnd` is where it meets the card, and
    /// `wire` scales its thickness: 1 for a full wire, 0 for none.
    QPointF wireEnd;
    qreal wire = 0;
    /// In a share group, a partition has such a wire or a chip for each member after its first.
    struct Other {
        ConsumerIndex consumer = 0;
        QPointF wireEnd;
        QRectF chip;
    };
    std::vector<Other> others;
};

/// The parts of a consumer's card.
struct CardPlace {
    QRectF box;
    QRectF ring;
    QRectF text;
    /// Empty in an export.
    QRectF buttons;
    /// Where to say how many of the consumer's partitions are not shown, if any.
    QRectF overflow;
    std::size_t hiddenPartitions = 0;
};

/// The geometry of the assignment diagram. A small group has a row of partitions, each joined by a line (a
/// "wire") to its owner in a row of consumer cards. Where those rows would not fit, each card holds its
/// partitions as small boxes ("chips").
struct AssignmentLayout {
    struct Room {
        qreal width = 0;
        /// The diagram stretches to this height, and may need more.
        qreal height = 0;
        bool hasButtons = false;
    };

    static constexpr qreal kTargetHeight = 22;
    static constexpr qreal kChipTargetHeight = 14;

    static AssignmentLayout arrange(const Snapshot& snapshot, const GroupView& group, Room room);

    /// The layout part of the way from `from` to this one, as `progress` goes from 0 to 1.
    AssignmentLayout blendedFrom(const AssignmentLayout& from, qreal progress) const;

    bool hasWires = false;
    /// Partitions are small chips rather than boxes with their whole name.
    bool hasChips = true;
    /// Chips name their topic only if there are several.
    bool hasOneTopic = true;
    /// Under KIP-848, each partition also shows its owner in the target assignment.
    bool hasTargets = false;
    QRectF header;
    QRectF footer;
    /// One for each of the group's consumers, in the same order.
    std::vector<CardPlace> cards;
    /// The tray is an extra card for the chips of partitions without an owner. Its box is empty if there are
    /// none, or if the layout has wires.
    CardPlace tray;
    /// One for each of the group's partitions, in the same order.
    std::vector<PartitionPlace> partitions;
    qreal height = 0;
    /// The least height that an even assignment needs. It does not change with a rebalance.
    qreal usualHeight = 0;
};

} // namespace lab
