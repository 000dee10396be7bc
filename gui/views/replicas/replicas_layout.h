#pragma once

#include "models/run/snapshot.h"

#include <QRectF>

#include <limits>
#include <span>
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
    std::optional<std::size_t> rowAt(QPointF point) const;
    std::optional<Cell> cellAt(QPointF point) const;

    bool isOverview = false;
    /// The heading lies to the left of the cards, or above them in an overview.
    QRectF heading;
    QRectF buttons;
    // The heads of the columns.
    QRectF name;
    QRectF leader;
    QRectF replicas;
    QRectF isr;
    QRectF osr;
    /// Empty if the column is left out.
    QRectF elr;
    /// One card for each of the snapshot's brokers, up to Room::mostBrokers.
    std::vector<BrokerCard> cards;
    /// The partition of each row: all of the snapshot's, only the selected one, or none in an overview.
    std::span<const ReplicatedPartition> rows;
    qreal rowsTop = 0;
    qreal rowHeight = 0;
    /// Where the replicas of the selected partition are drawn record by record. Empty if none is selected.
    QRectF strips;
    QRectF footer;
    /// The size that the diagram needs with the narrowest columns and the lowest rows.
    QSizeF leastSize;

    /// The width that each broker's chip (a small box with its id) takes in a list such as the ISR.
    static constexpr qreal kChipPitch = 20;
};

} // namespace lab
