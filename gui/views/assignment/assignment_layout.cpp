#include "gui/views/assignment/assignment_layout.h"

#include "gui/canvas/canvas.h"
#include "models/text/words.h"

#include <algorithm>
#include <cmath>

namespace lab {

namespace {

constexpr qreal kHeaderHeight = 36;
constexpr qreal kFooterHeight = 28;
constexpr qreal kGap = 10;
constexpr qreal kPadding = 10;
constexpr qreal kButtonsHeight = 28;

constexpr qreal kPartitionHeight = 70;
constexpr qreal kNarrowestPartition = 72;
constexpr qreal kWidestPartition = 170;
constexpr qreal kShortestWire = 44;
constexpr qreal kLongestWire = 170;
constexpr qreal kNarrowestCard = 196;
constexpr qreal kWidestCard = 290;
constexpr qreal kLargeRing = 66;

constexpr qreal kSmallRing = 42;

constexpr qreal kChipGap = 4;
constexpr qreal kNarrowestChip = 42;
constexpr qreal kWidestChip = 90;
constexpr std::size_t kMaxChipsInCard = 100;

/// The partitions of one owner, as indexes into the group's list of partitions.
using Share = std::vector<std::size_t>;

qreal real(std::size_t count) {
    return static_cast<qreal>(count);
}

std::size_t rowsFor(std::size_t items, std::size_t perRow) {
    return (items + perRow - 1) / perRow;
}

/// How many things of this width fit side by side; at least one.
std::size_t fitting(qreal room, qreal width, qreal gap) {
    return static_cast<std::size_t>(std::max(1.0, std::floor((room + gap) / (width + gap))));
}

qreal equalWidth(qreal room, std::size_t count, qreal gap) {
    return ((room + gap) / real(std::max<std::size_t>(count, 1))) - gap;
}

class Arranger {
public:
    Arranger(const Snapshot& snapshot, const GroupView& group, AssignmentLayout::Room room)
        : group_(group), room_(room), shares_(group.consumers.size()) {
        layout_.header = QRectF(0, 0, room.width, kHeaderHeight);
        layout_.partitions.resize(group.partitions.size());
        layout_.hasTargets = infoOf(group.type).hasTargets;
        for (std::size_t index = 0; index < group.partitions.size(); ++index) {
            const PartitionView& partition = group.partitions[index];
            for (const ConsumerIndex owner : partition.owners()) {
                shares_[owner].push_back(index);
            }
            if (!partition.owner) {
                unowned_.push_back(index);
            }
            layout_.partitions[index].color =
                partition.owner ? theme::consumerColor(group.colorOf(*partition.owner)) : theme::rule();
            layout_.hasOneTopic =
                layout_.hasOneTopic && partition.id.topic == group.partitions.front().id.topic;
            const bool isLastOfTopic = index + 1 == group.partitions.size() ||
                                       group.partitions[index + 1].id.topic != partition.id.topic;
            if (isLastOfTopic) {
                const TextStyle label{.size = 14, .weight = QFont::DemiBold};
                labelWidth_ = std::max(labelWidth_, label.widthOf(snapshot.shortNameOf(partition.id)));
                topicWidth_ = std::max(topicWidth_, TextStyle{.size = 11}.widthOf(snapshot.shortTopics.of(
                                                        snapshot.names->topics[partition.id.topic])));
            }
        }
    }

    AssignmentLayout arrange() {
        const qreal partitionWidth = std::max(kNarrowestPartition, labelWidth_ + (2 * kPadding) + 4);
        layout_.hasWires = group_.partitions.size() <= fitting(room_.width, chipWidth(), kChipGap) &&
                           group_.consumers.size() <= fitting(room_.width, kNarrowestCard, kGap);
        layout_.hasChips =
            !layout_.hasWires || group_.partitions.size() > fitting(room_.width, partitionWidth, kGap);
        const qreal bottom = layout_.hasWires ? arrangeWired() : arrangeGrid();
        layout_.height = std::max(bottom + kFooterHeight + 4, room_.height);
        layout_.footer = QRectF(0, layout_.height - kFooterHeight, room_.width, kFooterHeight);
        return std::move(layout_);
    }

private:
    qreal chipWidth() const {
        return layout_.hasOneTopic ? kNarrowestChip
                                   : std::clamp(topicWidth_ + 5, kNarrowestChip, kWidestChip);
    }
    qreal chipHeight() const {
        return (layout_.hasOneTopic ? 34 : 45) +
               (layout_.hasTargets ? AssignmentLayout::kChipTargetHeight : 0);
    }
    qreal buttonsHeight() const { return room_.hasButtons ? kButtonsHeight + 6 : 0; }
    qreal cardHeight(qreal ring) const { return (2 * kPadding) + 4 + ring + buttonsHeight(); }

    CardPlace placeCard(const QRectF& box, qreal ring) const {
        CardPlace card{.box = box};
        QRectF inside = box.adjusted(kPadding, kPadding + 4, -kPadding, -kPadding);
        if (room_.hasButtons) {
            card.buttons = takeBottom(inside, kButtonsHeight);
        }
        card.text = takeTop(inside, ring);
        card.ring = takeLeft(card.text, ring);
        takeLeft(card.text, kPadding);
        return card;
    }

    /// Centres the index-th of `count` boxes in its equal part of the row.
    static QRectF spread(const QRectF& row, std::size_t index, std::size_t count, qreal widest, qreal gap) {
        const qreal slot = equalWidth(row.width(), count, gap);
        const qreal width = std::min(slot, widest);
        return {(real(index) * (slot + gap)) + ((slot - width) / 2), row.top(), width, row.height()};
    }

    qreal arrangeWired() {
        const qreal boxHeight =
            layout_.hasChips ? chipHeight() + 6
                             : kPartitionHeight + (layout_.hasTargets ? AssignmentLayout::kTargetHeight : 0);
        const qreal fixed = kHeaderHeight + boxHeight + cardHeight(kLargeRing) + kFooterHeight + 4;
        layout_.usualHeight = fixed + kShortestWire;
        const qreal wire = std::clamp(room_.height - fixed, kShortestWire, kLongestWire);
        const qreal top = kHeaderHeight + (std::max(0.0, room_.height - fixed - wire) / 2);
        for (std::size_t index = 0; index < layout_.partitions.size(); ++index) {
            PartitionPlace& place = layout_.partitions[index];
            const qreal widest = std::max(kWidestPartition, labelWidth_ + (6 * kPadding));
            place.box = spread({0, top, room_.width, boxHeight}, index, layout_.partitions.size(), widest,
                               layout_.hasChips ? kChipGap : kGap);
            place.wireEnd = QPointF(place.box.center().x(), place.box.bottom());
        }
        const QRectF cardRow(0, top + boxHeight + wire, room_.width, cardHeight(kLargeRing));
        for (const Share& share : shares_) {
            const QRectF box = spread(cardRow, layout_.cards.size(), shares_.size(), kWidestCard, kGap);
            layout_.cards.push_back(placeCard(box, kLargeRing));
            const qreal spacing = std::min(44.0, box.width() / real(share.size() + 1));
            for (std::size_t order = 0; order < share.size(); ++order) {
                PartitionPlace& place = layout_.partitions[share[order]];
                const QPointF end(box.center().x() + ((real(order) - (real(share.size() - 1) / 2)) * spacing),
                                  box.top());
                if (const ConsumerIndex consumer = layout_.cards.size() - 1;
                    group_.partitions[share[order]].owner != consumer) {
                    place.others.push_back({consumer, end});
                    continue;
                }
                place.wireEnd = end;
                place.wire = 1;
            }
        }
        return cardRow.bottom();
    }

    qreal arrangeGrid() {
        const std::size_t cards = shares_.size();
        const std::size_t rows = rowsFor(
            cards,
            fitting(room_.width, (4 * std::min(chipWidth(), 48.0)) + (3 * kChipGap) + (2 * kPadding), kGap));
        const std::size_t columns = rows > 0 ? rowsFor(cards, rows) : 1;
        const qreal width = equalWidth(room_.width, columns, kGap);
        const std::size_t evenShare =
            rowsFor(group_.partitions.size(), std::max<std::size_t>(shares_.size(), 1));
        const auto heightFor = [&](std::size_t chips) {
            return cardHeight(kSmallRing) + chipsHeight(chips, width);
        };
        layout_.usualHeight = kHeaderHeight + (real(rows) * (heightFor(evenShare) + kGap)) + kFooterHeight;

        qreal top = kHeaderHeight;
        for (std::size_t first = 0; first < cards; first += columns) {
            const std::size_t end = std::min(first + columns, cards);
            std::size_t chips = evenShare;
            for (std::size_t index = first; index < end; ++index) {
                chips = std::max(chips, shares_[index].size());
            }
            for (std::size_t index = first; index < end; ++index) {
                const QRectF box(real(index - first) * (width + kGap), top, width, heightFor(chips));
                placeChips(layout_.cards.emplace_back(placeCard(box, kSmallRing)), index);
            }
            top += heightFor(chips) + kGap;
        }
        return unowned_.empty() ? top - kGap : placeTray(top);
    }

    qreal placeTray(qreal top) {
        constexpr qreal kCardTitleHeight = 26;
        CardPlace& tray = layout_.tray;
        tray.box = QRectF(0, top, room_.width,
                          kCardTitleHeight + chipsHeight(unowned_.size(), room_.width) + kPadding);
        tray.text = QRectF(kPadding, top + 2, room_.width - (2 * kPadding), kCardTitleHeight - 2);
        placeChips(tray, std::nullopt);
        return tray.box.bottom();
    }

    std::size_t chipsPerRow(qreal cardWidth) const {
        return fitting(cardWidth - (2 * kPadding), chipWidth(), kChipGap);
    }

    qreal chipsHeight(std::size_t chips, qreal cardWidth) const {
        return real(rowsFor(std::min(chips, kMaxChipsInCard), chipsPerRow(cardWidth))) *
               (chipHeight() + kChipGap);
    }

    void placeChips(CardPlace& card, std::optional<ConsumerIndex> consumer) {
        const Share& share = consumer ? shares_[*consumer] : unowned_;
        const std::size_t perRow = chipsPerRow(card.box.width());
        const qreal width = equalWidth(card.box.width() - (2 * kPadding), perRow, kChipGap);
        const QPointF origin(card.box.left() + kPadding, card.text.bottom() + kChipGap);
        const auto slot = [&](std::size_t order) {
            const std::size_t row = order / perRow;
            const QPointF offset(real(order % perRow) * (width + kChipGap),
                                 real(row) * (chipHeight() + kChipGap));
            return QRectF(origin + offset, QSizeF(width, chipHeight()));
        };
        const std::size_t shown = share.size() > kMaxChipsInCard ? kMaxChipsInCard - 1 : share.size();
        for (std::size_t order = 0; order < shown; ++order) {
            PartitionPlace& place = layout_.partitions[share[order]];
            if (group_.partitions[share[order]].owner == consumer) {
                place.box = slot(order);
            } else {
                place.others.push_back({.consumer = *consumer, .chip = slot(order)});
            }
        }
        card.hiddenPartitions = share.size() - shown;
        card.overflow = slot(shown);
    }

    const GroupView& group_;
    AssignmentLayout::Room room_;
    std::vector<Share> shares_;
    Share unowned_;
    qreal labelWidth_ = 0;
    qreal topicWidth_ = 0;
    AssignmentLayout layout_;
};

template <typename Value>
Value blend(const Value& from, const Value& to, qreal progress) {
    return from + ((to - from) * progress);
}

QColor blend(const QColor& from, const QColor& to, qreal progress) {
    const auto channel = [progress](int start, int end) {
        return qRound(blend<qreal>(start, end, progress));
    };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

PartitionPlace blend(const PartitionPlace& from, const PartitionPlace& to, qreal progress) {
    if (from.box.isEmpty() || to.box.isEmpty()) {
        return to;
    }
    return {
        .box = {blend(from.box.topLeft(), to.box.topLeft(), progress),
                blend(from.box.size(), to.box.size(), progress)},
        .color = blend(from.color, to.color, progress),
        .wireEnd = blend(from.wireEnd, to.wireEnd, progress),
        .wire = blend(from.wire, to.wire, progress),
        .others = to.others,
    };
}

} // namespace

AssignmentLayout AssignmentLayout::arrange(const Snapshot& snapshot, const GroupView& group, Room room) {
    return Arranger(snapshot, group, room).arrange();
}

AssignmentLayout AssignmentLayout::blendedFrom(const AssignmentLayout& from, qreal progress) const {
    AssignmentLayout between = *this;
    if (from.hasWires == hasWires && from.partitions.size() == partitions.size()) {
        for (std::size_t index = 0; index < partitions.size(); ++index) {
            between.partitions[index] = blend(from.partitions[index], partitions[index], progress);
        }
    }
    return between;
}

} // namespace lab
