#include "gui/views/replicas/replicas_layout.h"

#include "gui/canvas/canvas.h"
#include "gui/views/replicas/replica_strips.h"
#include "models/text/words.h"

namespace lab {
namespace {

constexpr qreal kNarrowestBrokerColumn = 138;
constexpr qreal kWidestBrokerColumn = 330;
constexpr qreal kBrokerColumnGap = 8;
constexpr qreal kLowestReplicaRow = 22;
constexpr qreal kHighestReplicaRow = 84;
constexpr qreal kBrokerButtonsHeight = 26;
constexpr qreal kReplicasFooterHeight = 28;

ReplicasLayout::BrokerCard placeBrokerCard(BrokerId broker, const QRectF& box, bool hasButtons) {
    constexpr qreal kRing = 46;
    ReplicasLayout::BrokerCard card{broker, box};
    QRectF inside = box.adjusted(8, 11, -8, -7);
    if (hasButtons) {
        card.buttons = takeBottom(inside, kBrokerButtonsHeight);
        takeBottom(inside, 4);
    }
    card.name = takeTop(inside, kRing);
    card.ring = takeLeft(card.name, kRing);
    takeLeft(card.name, 8);
    card.facts = inside.adjusted(0, 2, 0, 0);
    return card;
}

/// Places the heads of the columns to the left of the brokers, and returns the width that they take.
qreal placeHeads(ReplicasLayout& layout, const Snapshot& snapshot, qreal bottom, qreal width) {
    const auto brokers = static_cast<qreal>(snapshot.cluster.brokers.size());
    const bool isNarrow = brokers > 4 || width - (brokers * kNarrowestBrokerColumn) < 440;
    qreal nameWidth = 76;
    std::size_t factor = 2;
    for (const ReplicatedPartition& partition : layout.rows) {
        const TextStyle style{.size = isInternal(partition.id.topic) ? 11 : 15, .weight = QFont::DemiBold};
        nameWidth = std::max(nameWidth, style.widthOf(snapshot.shortNameOf(partition.id)) + 10);
        // The longer replica lists during a reassignment are squeezed, so that the columns stay where they
        // are.
        const PartitionMetadata& state = *snapshot.metadata.find(partition.id);
        factor = std::max(factor, (state.reassignment ? state.reassignment->target : state.replicas).size());
    }
    const qreal listWidth = (static_cast<qreal>(factor) * ReplicasLayout::kChipPitch) + 10;
    QRectF line(0, bottom - 20, 0, 20);
    layout.name = takeLeft(line, std::min(nameWidth, isNarrow ? 100.0 : 170.0));
    layout.leader = takeLeft(line, 56);
    layout.replicas = takeLeft(line, listWidth);
    layout.isr = takeLeft(line, listWidth);
    // With a minimum ISR of 1 the ELR is nearly always empty, and not worth its room.
    const bool showsElr = snapshot.metadata.hasElr &&
                          std::ranges::any_of(layout.rows, [&snapshot](const ReplicatedPartition& partition) {
                              const bool isLikely =
                                  !isInternal(partition.id.topic) &&
                                  snapshot.metadata.configOf(partition.id.topic).minInsyncReplicas > 1;
                              return isLikely || !snapshot.metadata.find(partition.id)->elr.empty();
                          });
    const qreal shorterWidth = listWidth - ReplicasLayout::kChipPitch + 4;
    // With an empty ISR, every replica is out of sync. If only one of the two lists has room, the OSR gives
    // way, as it follows from the AR and the ISR.
    const qreal besideElr = width < 780 ? 0 : listWidth;
    layout.osr = takeLeft(line, showsElr ? besideElr : shorterWidth);
    layout.elr = takeLeft(line, showsElr ? shorterWidth : 0);
    return std::max(layout.elr.right(), 320.0);
}

/// Shares out the height below the cards, and returns the least that the whole diagram needs.
qreal placeRows(ReplicasLayout& layout, QSizeF room, const ReplicatedPartition* selected) {
    constexpr qreal kSelectedRow = 34;
    const auto rows = static_cast<qreal>(layout.rows.size());
    const qreal fixed = layout.rowsTop + kReplicasFooterHeight;
    qreal least = rows * kLowestReplicaRow;
    qreal strips = 0;
    layout.rowHeight =
        std::clamp((room.height() - fixed) / std::max(rows, 1.0), kLowestReplicaRow, kHighestReplicaRow);
    if (selected != nullptr) {
        const auto replicas = static_cast<qreal>(selected->replicas.size());
        layout.rowHeight = kSelectedRow;
        least = kSelectedRow + (replicas * ReplicaStrips::kLowestStrip);
        strips = std::clamp(room.height() - fixed - kSelectedRow, least - kSelectedRow,
                            replicas * ReplicaStrips::kHighestStrip);
    }
    layout.strips = QRectF(0, layout.rowsTop + (rows * layout.rowHeight), room.width(), strips);
    layout.footer = QRectF(0, layout.strips.bottom(), room.width(), kReplicasFooterHeight);
    return fixed + least;
}

ReplicasLayout overviewOf(const Snapshot& snapshot, ReplicasLayout::Room room) {
    constexpr qreal kLeastWidth = 960;
    constexpr qreal kNarrowestBroker = 165;
    constexpr qreal kHeadingHeight = 64;
    const qreal width = std::max(room.width, kLeastWidth);
    ReplicasLayout layout{.isOverview = true, .heading = QRectF(0, 0, width, kHeadingHeight)};
    layout.buttons = QRectF(width - 400, 3, 400, room.hasButtons ? kBrokerButtonsHeight : 0);

    const std::size_t brokers = snapshot.cluster.brokers.size();
    const auto columns =
        std::min(brokers, static_cast<std::size_t>((width + kBrokerColumnGap) / kNarrowestBroker));
    const qreal pitch =
        std::min((width + kBrokerColumnGap) / static_cast<qreal>(columns), kWidestBrokerColumn);
    const qreal height = 120 + (room.hasButtons ? kBrokerButtonsHeight + 4 : 0);
    for (std::size_t index = 0; index < brokers; ++index) {
        const std::size_t row = index / columns;
        const QRectF box(static_cast<qreal>(index % columns) * pitch,
                         kHeadingHeight + (static_cast<qreal>(row) * (height + kBrokerColumnGap)),
                         pitch - kBrokerColumnGap, height);
        layout.cards.push_back(placeBrokerCard(snapshot.cluster.brokers[index].id, box, room.hasButtons));
    }
    layout.rowsTop = layout.cards.back().box.bottom();
    layout.strips = QRectF(0, layout.rowsTop, width, 0);
    layout.footer = QRectF(0, layout.rowsTop, width, kReplicasFooterHeight);
    layout.leastSize = {kLeastWidth, layout.footer.bottom()};
    return layout;
}

} // namespace

ReplicasLayout ReplicasLayout::arrange(const Snapshot& snapshot, Room room) {
    room.hasButtons = room.hasButtons && snapshot.can.act;
    const ReplicatedPartition* selected = snapshot.replicaLogs.empty()
                                              ? nullptr
                                              : snapshot.cluster.find(snapshot.replicaLogs.front().partition);
    if (selected == nullptr && snapshot.cluster.partitions.size() > kMostRowsListed) {
        return overviewOf(snapshot, room);
    }
    ReplicasLayout layout{.rows = selected != nullptr ? std::span(selected, 1) : snapshot.cluster.partitions};
    const qreal cardHeight = 102 + (room.hasButtons ? kBrokerButtonsHeight + 4 : 0);
    const qreal left = placeHeads(layout, snapshot, cardHeight, room.width);
    QRectF corner(0, 0, left - 14, layout.name.top() - 4);
    layout.buttons = takeBottom(corner, room.hasButtons ? kBrokerButtonsHeight : 0);
    layout.heading = corner;

    const std::size_t brokers = std::min(snapshot.cluster.brokers.size(), room.mostBrokers);
    const qreal pitch = std::clamp((room.width - left + kBrokerColumnGap) / static_cast<qreal>(brokers),
                                   kNarrowestBrokerColumn, kWidestBrokerColumn);
    for (std::size_t index = 0; index < brokers; ++index) {
        const QRectF box(left + (static_cast<qreal>(index) * pitch), 1, pitch - kBrokerColumnGap,
                         cardHeight - 1);
        layout.cards.push_back(placeBrokerCard(snapshot.cluster.brokers[index].id, box, room.hasButtons));
    }

    layout.rowsTop = cardHeight + 5;
    const qreal leastHeight =
        placeRows(layout, {std::max(room.width, layout.cards.back().box.right()), room.height}, selected);
    layout.leastSize = {left + (static_cast<qreal>(brokers) * kNarrowestBrokerColumn) - kBrokerColumnGap,
                        leastHeight};
    return layout;
}

const ReplicasLayout::BrokerCard* ReplicasLayout::cardOf(BrokerId broker) const {
    const auto found = std::ranges::find(cards, broker, &BrokerCard::broker);
    return found != cards.end() ? &*found : nullptr;
}

QRectF ReplicasLayout::rowUnder(const QRectF& head, std::size_t row) const {
    return {head.left(), rowsTop + (static_cast<qreal>(row) * rowHeight), head.width(), rowHeight};
}

std::optional<std::size_t> ReplicasLayout::rowAt(QPointF point) const {
    const bool isAmongRows = point.y() >= rowsTop && point.y() < strips.top();
    return isAmongRows ? std::optional(static_cast<std::size_t>((point.y() - rowsTop) / rowHeight))
                       : std::nullopt;
}

std::optional<ReplicasLayout::Cell> ReplicasLayout::cellAt(QPointF point) const {
    const std::optional<std::size_t> row = rowAt(point);
    for (const BrokerCard& card : cards) {
        if (row && boxOf({*row, card.broker}).contains(point)) {
            return Cell{*row, card.broker};
        }
    }
    return std::nullopt;
}

} // namespace lab
