#pragma once

#include "gui/canvas/record_strip.h"
#include "models/features/flow/commit_strip.h"
#include "models/features/flow/flow_picture.h"

namespace lab {

/// A curve along which records travel.
struct Wire {
    QPointF from;
    QPointF to;

    QPainterPath path() const;
    QPointF at(qreal progress) const;
};

/// The geometry of the Flow diagram. From left to right it has the producers, a row for each partition, the
/// consumers, and the channel through which their messages go down to the band of their coordinator.
struct FlowLayout {
    struct Room {
        qreal width = 0;
        /// The diagram stretches to this height, and may need more.
        qreal height = 0;
        bool hasButtons = false;
    };

    struct Row {
        QRectF box;
        QRectF label;
        RecordStrip strip;
        /// In step with the picture's groups: where each is drawn. The first colours the records themselves,
        /// and each of the others has a lane below them.
        std::vector<QRectF> lanes;
    };

    struct ClientCard {
        QRectF box;
        /// Each of these is empty if the card has no room or use for it.
        QRectF ring;
        QRectF name;
        QRectF status;
        QRectF buttons;
        QRectF more;
    };

    /// A group's partition of __consumer_offsets.
    struct Band {
        QRectF box;
        QRectF title;
        /// The first is for the number of records that are left out, and the last for the next to come.
        std::vector<QRectF> cells;
        CommitStrip strip;
    };

    /// `followed` stays on view, however far back it is.
    static FlowLayout arrange(const FlowPicture& picture, Room room,
                              const std::optional<RecordAddress>& followed);
    static QSizeF leastSize(const FlowPicture& picture, bool hasButtons);

    Wire wireFromProducer(std::size_t producer, std::size_t row) const;
    Wire wireToConsumer(std::size_t row, std::size_t group, std::size_t member) const;
    /// The way of a consumer's output, which runs from right to left.
    Wire wireFromConsumer(std::size_t member, std::size_t row) const;
    /// The corners of the wire from a consumer to its coordinator.
    QPolygonF wireToCoordinator(std::size_t group, std::size_t member) const;

    QRectF header;
    QRectF headline;
    QRectF producersColumn;
    QRectF lagColumn;
    QRectF consumersColumn;
    QRectF channel;
    /// Empty in a run without transactions.
    QRectF transactionsLegend;
    QRectF legend;
    std::vector<Row> rows;
    /// In step with the picture's producers, and then one for the real ones.
    std::vector<ClientCard> producers;
    /// In step with the picture's members.
    std::vector<ClientCard> members;
    /// Above each group's cards. There are none for a single group.
    std::vector<QRectF> groupNames;
    std::vector<Band> bands;
};

} // namespace lab
