#pragma once

#include "models/run/snapshot.h"

#include <QColor>
#include <QRectF>

#include <vector>

namespace lab {

/// Where one partition is drawn. Two of these can be blended, which is how changes are animated.
struct PartitionPlace {
    /// Empty if there is no room to show it.
    QRectF box;
    QColor color;
    /// Where its wire meets the owner's card, and how much of the wire there is: 0 without an owner.
    QPointF plug;
    qreal wire = 0;
};

/// The parts of a consumer's card.
struct CardPlace {
    QRectF box;
    QRectF ring;
    QRectF text;
    /// Empty in an export.
    QRectF buttons;
    /// Where to say how many of its partitions are not shown, if any.
    QRectF overflow;
    std::size_t hiddenPartitions = 0;
};

/// The geometry of the assignment diagram. A small group has a row of partitions, wired to a row of cards.
/// Where those would not fit, each card holds its partitions as chips.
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

    /// The layout on the way from `from` to this one.
    AssignmentLayout blendedFrom(const AssignmentLayout& from, qreal progress) const;

    bool hasWires = false;
    /// Partitions are small chips rather than boxes with their whole name.
    bool hasChips = true;
    /// Chips name their topic only if there are several.
    bool hasOneTopic = true;
    /// Under KIP-848, each partition also shows its target.
    bool hasTargets = false;
    QRectF header;
    QRectF footer;
    /// In step with the group's consumers.
    std::vector<CardPlace> cards;
    /// Holds the chips without an owner; its box is empty if there are none.
    CardPlace tray;
    /// In step with the group's partitions.
    std::vector<PartitionPlace> partitions;
    qreal height = 0;
    /// The least height that an even assignment needs. It does not change with a rebalance.
    qreal usualHeight = 0;
};

} // namespace lab
