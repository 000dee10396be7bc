#pragma once

#include "models/run/snapshot.h"

#include <QRectF>

#include <limits>
#include <vector>

namespace lab {

/// The geometry of the replicas diagram: a row for each partition, and a column with a card for each broker.
/// With too many partitions for rows, it is an overview of the cards alone.
struct ReplicasLayout {
    struct Room {
        qreal width = 0;
        /// The rows stretch towards this height, and may need more.
        qreal height = 0;
        bool hasButtons = false;
        std::size_t mostBrokers = std::numeric_limits<std::size_t>::max();
    };

    struct BrokerCard {
        BrokerId broker;
        QRectF box;
        QRectF ring;
        QRectF name;
        QRectF facts;
        /// Empty in an export.
        QRectF buttons;
    };

    /// A replica, or the place where one could be.
    struct Cell {
        std::size_t row = 0;
        BrokerId broker;
    };

    static ReplicasLayout arrange(const Snapshot& snapshot, Room room);

    /// The part of a row that lies under a column's head, or under a card.
    QRectF rowUnder(const QRectF& head, std::size_t row) const;
    /// Null for a broker that is not shown.
    const BrokerCard* cardOf(BrokerId broker) const;
    QRectF boxOf(Cell cell) const { return rowUnder(cardOf(cell.broker)->box, cell.row); }
    std::optional<Cell> cellAt(QPointF point) const;

    bool isOverview = false;
    /// Left of the cards, or in an overview above them.
    QRectF heading;
    QRectF buttons;
    // The heads of the columns.
    QRectF name;
    QRectF leader;
    QRectF replicas;
    QRectF isr;
    QRectF osr;
    /// For the first of the snapshot's brokers.
    std::vector<BrokerCard> cards;
    /// The rows are the first of the snapshot's partitions.
    std::size_t rows = 0;
    qreal rowsTop = 0;
    qreal rowHeight = 0;
    QRectF footer;
    /// What it needs with the narrowest columns and rows.
    QSizeF leastSize;

    /// The width of a broker's number in a list.
    static constexpr qreal kChipPitch = 20;
};

} // namespace lab
