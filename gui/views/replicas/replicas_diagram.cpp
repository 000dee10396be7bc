#include "gui/views/replicas/replicas_diagram.h"

#include "broker/core/contains.h"
#include "gui/canvas/card.h"
#include "gui/views/replicas/replica_strips.h"
#include "models/story/captions.h"
#include "models/story/cluster_captions.h"
#include "models/text/words.h"

namespace lab {
namespace {

constexpr qreal kAboveWatermarkPaleness = 0.62;

/// Draws a chip for each broker: a small box in its colour, with its id. With `isTrouble` the chips are red.
void paintBrokerChips(Canvas& canvas, QRectF area, const Brokers& brokers, bool isTrouble = false) {
    const qreal pitch =
        std::min(ReplicasLayout::kChipPitch, (area.width() - 3) / static_cast<qreal>(brokers.size()));
    for (const BrokerId broker : brokers) {
        const QRectF slot = takeLeft(area, pitch);
        const QRectF chip(slot.left(), slot.center().y() - 9, slot.width() * 0.9, 18);
        canvas.box(chip, isTrouble ? theme::troubleTint() : theme::brokerColor(broker), 4);
        if (isTrouble) {
            canvas.outline(chip.adjusted(0.5, 0.5, -0.5, -0.5), theme::trouble(), 4);
        }
        const TextStyle style{.size = 13,
                              .weight = QFont::DemiBold,
                              .color =
                                  isTrouble ? theme::trouble() : theme::textOn(theme::brokerColor(broker)),
                              .align = Qt::AlignHCenter};
        canvas.text(chip, toText(broker), style.fittedTo(toText(broker), chip.width(), 7));
    }
}

void paintLogBar(Canvas& canvas, const QRectF& bar, std::pair<Offset, Offset> onView,
                 const ReplicaView& replica, QColor color) {
    const auto between = [&](Offset from, Offset to) {
        const auto x = [&](Offset offset) {
            const auto share =
                static_cast<qreal>(offset - onView.first) / static_cast<qreal>(onView.second - onView.first);
            return bar.left() + (std::clamp(share, 0.0, 1.0) * bar.width());
        };
        return QRectF(QPointF(x(from), bar.top()), QPointF(x(to), bar.bottom()));
    };
    canvas.box(bar, theme::backdrop());
    canvas.box(between(replica.logStart, replica.logEnd), theme::paled(color, kAboveWatermarkPaleness));
    canvas.box(between(replica.logStart, replica.highWatermark), color);
    if (replica.logStart < onView.first && replica.logEnd > onView.first) {
        // A break in the bar shows that the log goes on to the left.
        canvas.line({bar.left() + 9, bar.top()}, {bar.left() + 5, bar.bottom()}, QPen(theme::paper(), 2));
    }
    if (replica.divergesAt) {
        canvas.hatch(between(*replica.divergesAt, replica.logEnd));
        canvas.outline(between(*replica.divergesAt, replica.logEnd), theme::trouble(), 0);
    }
    if (replica.recentTruncation) {
        const QRectF cut = between(replica.recentTruncation->to, replica.recentTruncation->from);
        canvas.outline(cut, theme::trouble(), 0, 1.5);
        canvas.line(cut.topLeft() - QPointF(0, 2), cut.bottomLeft() + QPointF(0, 2),
                    QPen(theme::trouble(), 3));
    }
}

} // namespace

ReplicasDiagram::ReplicasDiagram(const Snapshot& snapshot, const ReplicasLayout& layout)
    : snapshot_(snapshot), cluster_(snapshot.cluster), layout_(layout) {
    Offset highest = 0;
    for (const ReplicatedPartition& partition : layout.rows) {
        highest = std::max(highest, partition.offsetsOnView().second);
    }
    const QString widest(toText(highest).size(), '0');
    isNarrow_ =
        TextStyle{.size = 12}.widthOf(tr("follower") + filled(tr("HW %1 · LEO %2"), widest, widest)) + 18 >
        layout.cards.front().box.width();
}

void ReplicasDiagram::paint(Canvas& canvas) const {
    layout_.isOverview ? paintOverviewHeading(canvas) : paintHeading(canvas);
    for (const BrokerView& broker : std::span(cluster_.brokers).first(layout_.cards.size())) {
        paintCard(canvas, broker);
    }
    for (std::size_t row = 0; row < layout_.rows.size(); ++row) {
        paintRow(canvas, row);
    }
    if (!layout_.strips.isEmpty()) {
        ReplicaStrips(snapshot_, layout_.rows.front()).paint(canvas, layout_.strips);
    }
    paintFooter(canvas);
}

QString ReplicasDiagram::toolTipAt(QPointF point) const {
    for (std::size_t index = 0; index < layout_.cards.size(); ++index) {
        if (layout_.cards[index].box.contains(point)) {
            return describe(cluster_.brokers[index]);
        }
    }
    if (const std::optional<ReplicasLayout::Cell> cell = layout_.cellAt(point)) {
        const ReplicatedPartition& partition = layout_.rows[cell->row];
        const ReplicaView* replica = partition.on(cell->broker);
        return replica != nullptr ? describe(partition, *replica) : QString();
    }
    if (point.x() > layout_.leader.left() && point.x() < layout_.elr.right() &&
        point.y() > layout_.name.top()) {
        return tr("Leader: its broker, and its epoch\nAR: all replicas, the preferred leader first\nISR: "
                  "those in sync\nOSR: those out of sync") +
               (layout_.elr.isEmpty()
                    ? QString()
                    : '\n' +
                          tr("ELR: those out of sync that still have every committed record, and may lead"));
    }
    return {};
}

void ReplicasDiagram::paintHeading(Canvas& canvas) const {
    QRectF area = layout_.heading;
    canvas.text(takeTop(area, 30), Words::brokers(std::ssize(cluster_.brokers)),
                {.size = 18, .weight = QFont::DemiBold});
    canvas.text(takeTop(area, 21), ClusterCaptions::mode(snapshot_), {.color = theme::muted()});
    canvas.text(takeTop(area, 21), ClusterCaptions::truncation(snapshot_), {.color = theme::muted()});

    const TextStyle head{.size = 13, .color = theme::muted()};
    canvas.text(layout_.name, tr("Partition"), head);
    for (const auto& [name, title, column] :
         {std::tuple("leader", tr("Leader"), layout_.leader), std::tuple("AR", tr("AR"), layout_.replicas),
          std::tuple("ISR", tr("ISR"), layout_.isr), std::tuple("OSR", tr("OSR"), layout_.osr),
          std::tuple("ELR", tr("ELR"), layout_.elr)}) {
        if (column.isEmpty()) {
            continue;
        }
        canvas.text(column, title, head);
        canvas.mark(name, QRectF(column.topLeft(), QPointF(column.right() - 10, layout_.strips.top() - 3))
                              .adjusted(-2, 2, 0, 0));
    }
}

void ReplicasDiagram::paintOverviewHeading(Canvas& canvas) const {
    QRectF area = layout_.heading.adjusted(0, 0, 0, -6);
    QRectF top = takeTop(area, 32).adjusted(0, 0, -layout_.buttons.width(), 0);
    takeLeft(top, canvas.text(top, Words::brokers(std::ssize(cluster_.brokers)),
                              {.size = 18, .weight = QFont::DemiBold}) +
                      14);
    canvas.text(top,
                Captions::joined(
                    {Words::partitions(std::ssize(cluster_.partitions)), ClusterCaptions::mode(snapshot_)}),
                {.size = 15, .color = theme::muted()});
    const QString troubles = ClusterCaptions::partitionsInTrouble(snapshot_);
    canvas.text(area,
                troubles.isEmpty() ? tr("Every partition has a leader, and all its replicas in sync.")
                                   : troubles,
                {.size = 15, .color = troubles.isEmpty() ? theme::ink() : theme::trouble()});
}

void ReplicasDiagram::paintCard(Canvas& canvas, const BrokerView& broker) const {
    const ReplicasLayout::BrokerCard& card = *layout_.cardOf(broker.id);
    const Card look{theme::brokerColor(broker.id),
                    broker.condition.isRunning(),
                    ClusterCaptions::isInTrouble(broker),
                    broker.sessionEnds,
                    cluster_.config->controller.sessionTimeout,
                    broker.isSilent};
    look.paintFrame(canvas, card.box);
    canvas.mark(toText(brokerName(broker.id)), card.box);
    look.paintRing(canvas, card.ring, snapshot_);

    const auto write = [&](const QRectF& line, const QString& text, const TextStyle& style) {
        canvas.text(line, text, style.fittedTo(text, line.width(), 10));
    };
    QRectF text = card.name;
    // In the window, leave room for the menu button in the card's corner.
    const QRectF nameArea = takeTop(text, 26).adjusted(0, 0, card.buttons.isEmpty() ? 0 : -20, 0);
    const QString name = toText(brokerName(broker.id));
    // Digits differ in width, so measure broker 0's name: then all cards choose the same form of name.
    const bool hasRoom = TextStyle{.size = 14, .weight = QFont::DemiBold}.widthOf(
                             toText(brokerName(BrokerId{0}))) <= nameArea.width();
    write(nameArea, hasRoom ? name : filled(tr("B%1"), broker.id), {.size = 19, .weight = QFont::DemiBold});
    const auto fits = [](const QRectF& line, const QString& words) {
        return TextStyle{.size = 11}.widthOf(words) <= line.width();
    };
    const QString activity = ClusterCaptions::activity(broker);
    write(text, fits(text, activity) || look.isUp ? activity : tr("down"),
          {.color = look.isInTrouble ? theme::trouble() : theme::muted()});

    QRectF facts = card.facts;
    const TextStyle roles{.weight = QFont::DemiBold};
    const bool isBrief = roles.widthOf(Captions::joined(ClusterCaptions::roles(broker))) > facts.width();
    if (layout_.isOverview) {
        const bool isBehind = broker.outOfSyncOnView > 0;
        write(takeTop(facts, facts.height() / 3),
              isBehind ? filled(tr("%1 of %2 out of sync"), broker.outOfSyncOnView, broker.replicasOnView)
                       : filled(tr("%1 replicas in sync"), broker.replicasOnView),
              {.size = 13, .color = isBehind ? theme::trouble() : theme::muted()});
    }
    const bool isTerse = !fits(facts, ClusterCaptions::leadership(broker));
    write(takeTop(facts, facts.height() / 2), ClusterCaptions::leadership(broker, isTerse),
          {.size = 13, .color = theme::muted()});
    write(facts, Captions::joined(ClusterCaptions::roles(broker, isBrief)), roles);
}

void ReplicasDiagram::paintRow(Canvas& canvas, std::size_t row) const {
    const ReplicatedPartition& partition = layout_.rows[row];
    const PartitionMetadata& state = *snapshot_.metadata.find(partition.id);
    const QRectF line = layout_.rowUnder(layout_.name.united(layout_.cards.back().box), row);
    canvas.line(line.topLeft(), line.topRight(), QPen(theme::rule(), 0.7));
    canvas.mark(toText(snapshot_.names->partition(partition.id)), line.adjusted(-2, 2, 0, -2));

    const bool isServed = state.leader && cluster_.broker(*state.leader).condition.isRunning();
    const QString name = snapshot_.shortNameOf(partition.id);
    const TextStyle nameStyle{.size = 15,
                              .weight = QFont::DemiBold,
                              .color = isServed ? theme::ink() : theme::trouble(),
                              .elide = Qt::ElideMiddle};
    const QRectF nameArea = layout_.rowUnder(layout_.name, row).adjusted(0, 0, -8, 0);
    const bool isTooLong = nameStyle.fittedTo(name, nameArea.width(), 11).widthOf(name) > nameArea.width();
    const QString shown = isTooLong && isInternal(partition.id.topic)
                              ? filled(partition.id.topic == kOffsetsTopic ? "offsets-%1" : "share-state-%1",
                                       partition.id.partition)
                              : name;
    canvas.text(nameArea, shown, nameStyle.fittedTo(shown, nameArea.width(), 11));

    const QRectF leader = layout_.rowUnder(layout_.leader, row);
    if (state.leader) {
        paintBrokerChips(canvas, leader, {*state.leader}, !isServed);
        canvas.text(leader.adjusted(ReplicasLayout::kChipPitch + 2, 0, -2, 0),
                    state.leaderEpoch != kNoEpoch ? filled(tr("e%1"), state.leaderEpoch) : QString(),
                    {.size = 12, .color = theme::muted()});
    } else {
        canvas.text(leader, tr("none"), {.weight = QFont::DemiBold, .color = theme::trouble()});
    }
    paintBrokerChips(canvas, layout_.rowUnder(layout_.replicas, row), state.replicas);
    paintBrokerChips(canvas, layout_.rowUnder(layout_.isr, row), state.isr);
    if (!layout_.osr.isEmpty()) {
        paintBrokerChips(canvas, layout_.rowUnder(layout_.osr, row), osrOf(state), true);
    }
    paintBrokerChips(canvas, layout_.rowUnder(layout_.elr, row), state.elr);
    for (const ReplicaView& replica : partition.replicas) {
        if (layout_.cardOf(replica.broker) != nullptr) {
            const QRectF cell = layout_.boxOf({row, replica.broker});
            paintReplica(canvas, cell, partition, replica);
            canvas.mark(
                filled("%1 on %2", snapshot_.names->partition(partition.id), brokerName(replica.broker)),
                cell.adjusted(1, 2, -1, -2));
        }
    }
}

void ReplicasDiagram::paintReplica(Canvas& canvas, QRectF cell, const ReplicatedPartition& partition,
                                   const ReplicaView& replica) const {
    const PartitionMetadata& state = *snapshot_.metadata.find(partition.id);
    const bool isLeader = state.leader == replica.broker;
    const bool isUp = cluster_.broker(replica.broker).condition.isRunning();
    const QColor color = isUp ? theme::brokerColor(replica.broker) : theme::faint();
    if (isLeader) {
        canvas.box(cell.adjusted(0, 1, 0, -0.5), isUp ? theme::paled(color, 0.84) : theme::troubleTint(), 4);
    }
    const qreal margin = std::max(1.5, (cell.height() - 22) / 6);
    cell.adjust(6, margin, -6, -margin);
    if (replica.visibility != ReplicaView::Visibility::None) {
        paintLogBar(canvas, takeBottom(cell, std::max(cell.height() * 0.3, cell.height() - 26)),
                    partition.offsetsOnView(), replica, color);
    }

    const int size = isNarrow_ && cell.height() >= 17 ? 13 : 12;
    const bool isTrouble = replica.recentTruncation || replica.isDeposed || replica.divergesAt ||
                           !contains(state.isr, replica.broker);
    TextStyle role{.size = size,
                   .weight = isLeader || isTrouble ? QFont::DemiBold : QFont::Normal,
                   .color = isLeader ? theme::ink() : theme::muted()};
    role.color = isTrouble ? theme::trouble() : role.color;
    const TextStyle figures{
        .size = size, .color = isUp ? theme::ink() : theme::muted(), .align = Qt::AlignRight};
    const QString name = ClusterCaptions::role(state, replica);
    QString marks = filled(tr("HW %1 · LEO %2"), replica.highWatermark, replica.logEnd);
    if (isNarrow_ || role.widthOf(name) + figures.widthOf(marks) + 4 > cell.width()) {
        marks = filled(tr("%1 / %2"), replica.highWatermark, replica.logEnd);
    }
    if (replica.visibility != ReplicaView::Visibility::All) {
        marks = replica.visibility == ReplicaView::Visibility::None
                    ? QString()
                    : filled(tr("HW %1"), replica.highWatermark);
    }
    takeRight(cell, canvas.text(cell, marks, figures) + 4);
    canvas.textIfItFits(cell, {name, name.left(1)}, role.fittedTo(name, cell.width(), 9));
}

void ReplicasDiagram::paintFooter(Canvas& canvas) const {
    QRectF area = layout_.footer.adjusted(0, 4, 0, 0);
    ProductionTotals totals;
    for (const ProducerView& producer : snapshot_.producers) {
        totals = {totals.acked + producer.totals.acked, totals.failed + producer.totals.failed,
                  totals.lost + producer.totals.lost};
    }
    const qreal width =
        canvas.text(area, snapshot_.can.showTotals ? Captions::totals(totals) : QString(),
                    {.color = totals.lost > 0 ? theme::trouble() : theme::muted(), .align = Qt::AlignRight});
    canvas.mark("totals", takeRight(area, width).adjusted(-3, 3, 3, -3));
    takeRight(area, 16);
    // A narrow diagram drops the last entries.
    const TextStyle style{.color = theme::muted()};
    const auto explain = [&](const QString& text,
                             const std::function<void(const QRectF& swatch)>& paintSwatch = {}) {
        if (style.widthOf(text) + (paintSwatch ? 24 : 0) > area.width()) {
            return;
        }
        if (paintSwatch) {
            paintSwatch(takeLeft(area, 24).adjusted(0, 7, -6, -7));
        }
        takeLeft(area, canvas.text(area, text, style) + 16);
    };
    if (layout_.cards.size() < cluster_.brokers.size()) {
        explain(filled(tr("%1 not shown"),
                       Words::brokers(std::ssize(cluster_.brokers) - std::ssize(layout_.cards))));
    }
    if (layout_.isOverview) {
        explain(filled(tr("A search that finds up to %1 partitions shows their replicas."), kMostRowsListed));
        return;
    }
    const QColor color = layout_.strips.isEmpty() ? theme::brokerColor({}) : theme::seriesColor(0);
    explain(tr("below the HW"), [&](const QRectF& swatch) { canvas.box(swatch, color); });
    if (!snapshot_.can.showInternals) {
        explain(tr("?: its session cannot be seen"));
        return;
    }
    explain(tr("from HW to LEO"),
            [&](const QRectF& swatch) { canvas.box(swatch, theme::paled(color, kAboveWatermarkPaleness)); });
    explain(tr("the leader lacks it"), [&](const QRectF& swatch) { canvas.hatch(swatch); });
    if (!layout_.strips.isEmpty()) {
        explain(tr("e1: written in leader epoch 1"));
    } else if (isNarrow_) {
        explain(tr("figures: HW / LEO"));
    }
}

QString ReplicasDiagram::describe(const BrokerView& broker) const {
    QStringList lines{filled(
        tr("%1: %2"), brokerName(broker.id),
        Captions::joined(QStringList{ClusterCaptions::activity(broker)} + ClusterCaptions::roles(broker)))};
    if (broker.sessionEnds) {
        lines << filled(tr("Its session ends at %1 unless it is heard from (%2)."),
                        Words::clock(*broker.sessionEnds), ClusterCaptions::sessionSetting(*cluster_.config));
    }
    lines << filled(tr("Counting all of __consumer_offsets, it leads %1."),
                    Words::partitions(broker.balance.leads));
    lines << filled(tr("Imbalance: it is the preferred leader of %1, and does not lead %2 of them."),
                    broker.balance.preferred, broker.balance.displaced);
    return lines.join('\n');
}

QString ReplicasDiagram::describe(const ReplicatedPartition& partition, const ReplicaView& replica) const {
    QStringList lines{
        filled(tr("%1 on broker %2"), snapshot_.names->partition(partition.id), replica.broker),
        ClusterCaptions::summary(*snapshot_.metadata.find(partition.id)),
    };
    if (!snapshot_.can.showInternals) {
        return lines.join('\n');
    }
    lines << filled(tr("Log start %1, high watermark (HW) %2, log end (LEO) %3, %4"), replica.logStart,
                    replica.highWatermark, replica.logEnd, Words::bytes(replica.bytes));
    if (replica.logStart < partition.offsetsOnView().first) {
        lines << filled(tr("The bar is broken, as it shows only the offsets from %1 on."),
                        partition.offsetsOnView().first);
    }
    if (replica.divergesAt) {
        lines << filled(tr("From offset %1 on, it has records that the leader lacks."), *replica.divergesAt);
    }
    lines << tr("Click to see its records, double-click to open its log, or drag it to another broker.");
    return lines.join('\n');
}

} // namespace lab
