#include "gui/views/flow/flow_layout.h"

#include <QPainterPath>

#include <ranges>

namespace lab {

namespace {

constexpr qreal kFlowLeastWidth = 720;
/// From this width on, the columns beside the strips grow no further.
constexpr qreal kFlowRoomyWidth = 1150;
constexpr qreal kFlowHeaderHeight = 30;
constexpr qreal kHeadlineHeight = 24;
constexpr qreal kFlowLegendHeight = 24;
constexpr qreal kGroupNameHeight = 18;
constexpr qreal kClientGap = 6;
/// Up to this many rows and cards have room for all their parts.
constexpr std::size_t kMostFullRows = 14;
constexpr std::size_t kMostCardsWithButtons = 6;

// The heights of a band with two lines in a cell, and with one.
constexpr qreal kTallBand = 82;
constexpr qreal kLowBand = 60;

// The heights of a consumer's card: with its status under its name, with both on one line, and without
// buttons.
constexpr qreal kTallCard = 88;
constexpr qreal kLowCard = 52;
constexpr qreal kLowestCard = 28;

qreal laneHeight() {
    return TextStyle{.size = 11}.pixelSize() + 2;
}

qreal lanesHeightOf(const FlowPicture& picture) {
    return laneHeight() * static_cast<qreal>(std::max<std::size_t>(picture.groups.size(), 1) - 1);
}

qreal groupNamesHeightOf(const FlowPicture& picture) {
    return picture.groups.size() > 1 ? kGroupNameHeight * static_cast<qreal>(picture.groups.size()) : 0;
}

qreal transactionsLegendHeightOf(const FlowPicture& picture) {
    return picture.snapshot->transactions.ids.empty() ? 0 : kFlowLegendHeight;
}

qreal leastBodyHeight(const FlowPicture& picture, bool hasButtons) {
    const qreal row = (picture.rows.size() <= kMostFullRows ? 28 : 20) + lanesHeightOf(picture);
    const qreal card = hasButtons && picture.members.size() <= kMostCardsWithButtons ? kLowCard : kLowestCard;
    const std::size_t producers = picture.producers.size() + (picture.hasRealProducers ? 1 : 0);
    return std::max(
        {row * static_cast<qreal>(picture.rows.size()),
         ((card + kClientGap) * static_cast<qreal>(picture.members.size())) + groupNamesHeightOf(picture),
         (kLowCard + kClientGap) * static_cast<qreal>(producers), kTallCard + kClientGap});
}

/// The offsets that a row has to show: first that of the followed record.
std::vector<Offset> offsetsToShowIn(const FlowRow& row, const Names& names,
                                    const std::optional<RecordAddress>& followed) {
    std::vector<Offset> wanted = row.offsetsToShow();
    if (followed && followed->partition == names.nameOf(row.id)) {
        wanted.insert(wanted.begin(), followed->offset);
    }
    return wanted;
}

FlowLayout::ClientCard placeConsumer(const QRectF& box, bool hasButtons) {
    FlowLayout::ClientCard card{box};
    const bool isTall = box.height() >= kTallCard - (hasButtons ? 0 : 30);
    QRectF inside = isTall ? box.adjusted(11, 6, -7, -7) : box.adjusted(10, 3, -5, -3);
    if (hasButtons && box.height() >= kLowCard) {
        card.buttons = takeBottom(inside, isTall ? 25 : 21);
        takeBottom(inside, isTall ? 4 : 2);
    }
    const qreal ring = std::min(inside.height(), 48.0);
    card.ring = QRectF(inside.left(), inside.center().y() - (ring / 2), ring, ring);
    takeLeft(inside, ring + 6);
    if (isTall) {
        card.status = takeBottom(inside, inside.height() * 0.44);
    }
    if (hasButtons) {
        card.more = takeRight(inside, theme::isLargeType() ? 0 : 27);
        card.more.setHeight(std::min(card.more.height(), 22.0));
    }
    card.name = inside;
    return card;
}

FlowLayout::ClientCard placeProducer(const QRectF& box, bool hasButtons) {
    FlowLayout::ClientCard card{box};
    QRectF inside = box.adjusted(8, 4, -8, -6);
    if (hasButtons) {
        card.buttons = takeBottom(inside, box.height() >= kTallCard ? 25 : 21);
    }
    card.name = takeTop(inside, std::min(inside.height(), 26.0));
    card.status = inside;
    return card;
}

class FlowArranger {
public:
    FlowArranger(const FlowPicture& picture, FlowLayout::Room room) : picture_(picture), room_(room) {}

    FlowLayout arrange(const std::optional<RecordAddress>& followed) {
        QSizeF least = FlowLayout::leastSize(picture_, room_.hasButtons);
        // The legend is not worth a scroll bar.
        const qreal lack = least.height() - room_.height;
        const qreal legendHeight = lack > 0 && lack <= kFlowLegendHeight ? 0 : kFlowLegendHeight;
        least.rheight() -= kFlowLegendHeight - legendHeight;
        QRectF rest(QPointF(), least.expandedTo({room_.width, room_.height}));
        const qreal spare = rest.height() - least.height();
        roominess_ = std::min((rest.width() - kFlowLeastWidth) / (kFlowRoomyWidth - kFlowLeastWidth), 1.0);

        layout_.header = takeTop(rest, kFlowHeaderHeight);
        layout_.headline = takeTop(rest, kHeadlineHeight);
        layout_.legend = takeBottom(rest, legendHeight);
        layout_.transactionsLegend = takeBottom(rest, transactionsLegendHeightOf(picture_));
        layout_.channel = takeRight(rest, picture_.groups.empty() ? 1 : between(96, 108));
        const auto groups = static_cast<qreal>(picture_.groups.size());
        const qreal band = spare >= 3 * groups * (kTallBand - kLowBand) ? kTallBand : kLowBand;
        placeBands(takeBottom(rest, band * groups), band);

        layout_.producersColumn = takeLeft(rest, between(84, 94));
        takeLeft(rest, between(26, 44));
        layout_.consumersColumn = takeRight(rest, between(152, 160));
        takeRight(rest, between(30, 54));
        placeProducers();
        placeConsumers();
        placeRows(rest, followed);
        return layout_;
    }

private:
    qreal between(qreal narrow, qreal roomy) const { return narrow + ((roomy - narrow) * roominess_); }

    void placeBands(QRectF area, qreal height) {
        for (const GroupView* group : picture_.groups) {
            FlowLayout::Band band{.box = takeTop(area, height).adjusted(0.5, 4, 0, -1)};
            QRectF inside = band.box.adjusted(10, 2, -6, -5);
            band.title = takeTop(inside, 24);
            const qreal pitch = cellWidthOf(*group, height == kTallBand) + 4;
            while (inside.width() >= pitch) {
                band.cells.push_back(takeLeft(inside, pitch).adjusted(0, 0, -4, 0));
            }
            band.strip =
                CommitStrip::of(*picture_.snapshot, *group, *picture_.transits, band.cells.size() - 2);
            layout_.bands.push_back(std::move(band));
        }
    }

    qreal cellWidthOf(const GroupView& group, bool hasTwoLines) const {
        qreal name = 0;
        Offset highest = 99;
        for (const PartitionView& partition : group.partitions | std::views::take(FlowPicture::kMostRows)) {
            name =
                std::max(name, TextStyle{.size = 12}.widthOf(picture_.snapshot->shortNameOf(partition.id)));
            highest = std::max(highest, partition.logEnd);
        }
        name = std::clamp(name, 50.0, 110.0);
        const qreal number =
            TextStyle{.size = 15, .weight = QFont::DemiBold}.widthOf(QString(toText(highest).size(), '0'));
        return 10 + (hasTwoLines ? std::max(name, number) : name + number);
    }

    void placeProducers() {
        const std::size_t count = picture_.producers.size() + (picture_.hasRealProducers ? 1 : 0);
        QRectF column = layout_.producersColumn.adjusted(0.5, 0, 0, 0);
        const qreal pitch = column.height() / static_cast<qreal>(std::max<std::size_t>(count, 1));
        for (std::size_t index = 0; index < count; ++index) {
            const bool hasButtons = room_.hasButtons && index < picture_.producers.size();
            layout_.producers.push_back(
                placeProducer(centredIn(takeTop(column, pitch), hasButtons ? 104 : 76), hasButtons));
        }
    }

    void placeConsumers() {
        QRectF column = layout_.consumersColumn;
        const qreal pitch = (column.height() - groupNamesHeightOf(picture_)) /
                            static_cast<qreal>(std::max<std::size_t>(picture_.members.size(), 1));
        for (std::size_t group = 0; group < picture_.groups.size(); ++group) {
            if (picture_.groups.size() > 1) {
                layout_.groupNames.push_back(takeTop(column, kGroupNameHeight));
            }
            for (const FlowPicture::Member member : picture_.members) {
                if (member.group == group) {
                    const QRectF box =
                        centredIn(takeTop(column, pitch), room_.hasButtons ? kTallCard + 4 : kTallCard - 24);
                    layout_.members.push_back(placeConsumer(box, room_.hasButtons));
                }
            }
        }
    }

    static QRectF centredIn(const QRectF& slot, qreal mostHeight) {
        const qreal height = std::min(slot.height() - kClientGap + 0.01, mostHeight);
        return {slot.left(), slot.center().y() - (height / 2), slot.width(), height};
    }

    void placeRows(QRectF area, const std::optional<RecordAddress>& followed) {
        constexpr qreal kHighestRow = 76;
        qreal labelWidth = 58;
        Offset highest = 0;
        for (const FlowRow& row : picture_.rows) {
            labelWidth = std::max(labelWidth, TextStyle{.size = 15, .weight = QFont::DemiBold}.widthOf(
                                                  picture_.snapshot->shortNameOf(row.id)));
            highest = std::max(highest, row.extent.end - 1);
        }
        labelWidth = std::min(labelWidth + 12, area.width() * 0.3);
        layout_.lagColumn = takeRight(area, picture_.groups.empty() ? 0 : 58);

        const auto rows = static_cast<qreal>(std::max<std::size_t>(picture_.rows.size(), 1));
        const qreal lanes = lanesHeightOf(picture_);
        const qreal pitch = std::min(area.height() / rows, kHighestRow + lanes);
        takeTop(area, (area.height() - (pitch * rows)) / 2);
        // The rest of a row is for the markers above and below its records.
        const qreal height = std::clamp(std::floor((pitch - lanes) * 0.62), 16.0, between(26, 31));
        const qreal recordPitch = RecordStrip::pitchFor(highest, height);
        for (const FlowRow& row : picture_.rows) {
            FlowLayout::Row place{.box = takeTop(area, pitch)};
            const QRectF records(area.left() + labelWidth,
                                 std::round(place.box.top() + ((pitch - lanes - height) * 0.55)),
                                 area.width() - labelWidth, height);
            place.label = QRectF(area.left() + 3, records.center().y() - ((pitch - lanes) / 2),
                                 labelWidth - 9, pitch - lanes);
            place.strip = RecordStrip(records, recordPitch, {row.extent.start, row.extent.end},
                                      offsetsToShowIn(row, *picture_.snapshot->names, followed));
            place.lanes = {records};
            while (place.lanes.size() < picture_.groups.size()) {
                const qreal gap = place.lanes.size() == 1 ? 3 : 0;
                place.lanes.emplace_back(records.left(), place.lanes.back().bottom() + gap, records.width(),
                                         laneHeight());
            }
            layout_.rows.push_back(std::move(place));
        }
    }

    const FlowPicture& picture_;
    FlowLayout::Room room_;
    /// From 0 at the least width to 1 at kFlowRoomyWidth.
    qreal roominess_ = 0;
    FlowLayout layout_;
};

} // namespace

QPainterPath Wire::path() const {
    const qreal middle = (from.x() + to.x()) / 2;
    QPainterPath curve(from);
    curve.cubicTo({middle, from.y()}, {middle, to.y()}, to);
    return curve;
}

QPointF Wire::at(qreal progress) const {
    return path().pointAtPercent(std::clamp(progress, 0.0, 1.0));
}

FlowLayout FlowLayout::arrange(const FlowPicture& picture, Room room,
                               const std::optional<RecordAddress>& followed) {
    return FlowArranger(picture, room).arrange(followed);
}

QSizeF FlowLayout::leastSize(const FlowPicture& picture, bool hasButtons) {
    return {kFlowLeastWidth, kFlowHeaderHeight + kHeadlineHeight + leastBodyHeight(picture, hasButtons) +
                                 (kLowBand * static_cast<qreal>(picture.groups.size())) +
                                 transactionsLegendHeightOf(picture) + kFlowLegendHeight};
}

Wire FlowLayout::wireFromProducer(std::size_t producer, std::size_t row) const {
    const QRectF& card = producers[producer].box;
    return {{card.right(), card.center().y()},
            {rows[row].box.left() - 5, rows[row].strip.area().center().y()}};
}

Wire FlowLayout::wireToConsumer(std::size_t row, std::size_t group, std::size_t member) const {
    // Each row has its own place on a card's edge, so that wires do not shift when others come and go.
    const QRectF edge = members[member].box.adjusted(0, 6, 0, -6);
    const qreal share = (static_cast<qreal>(row) + 0.5) / static_cast<qreal>(rows.size());
    return {{lagColumn.right(), rows[row].lanes[group].center().y()},
            {edge.left(), edge.top() + (share * edge.height())}};
}

Wire FlowLayout::wireFromConsumer(std::size_t member, std::size_t row) const {
    const Wire back = wireToConsumer(row, 0, member);
    return {back.to, back.from};
}

QPolygonF FlowLayout::wireToCoordinator(std::size_t group, std::size_t member) const {
    // The higher a card is, the further out its wire runs, so that the wires of a group do not cross.
    const qreal share = 1 - ((static_cast<qreal>(member) + 0.5) / static_cast<qreal>(members.size()));
    const qreal spread = std::min(12 * static_cast<qreal>(members.size()), channel.width() * 0.6);
    const qreal x = channel.center().x() + ((share - 0.5) * spread);
    const QRectF& card = members[member].box;
    const QRectF band = bands[group].box.adjusted(0, 6, 0, -6);
    const qreal y = band.top() + (share * band.height());
    return QPolygonF({{card.right(), card.center().y()}, {x, card.center().y()}, {x, y}, {band.right(), y}});
}

} // namespace lab
