#include "gui/views/assignment/assignment_diagram.h"

#include "gui/canvas/card.h"
#include "gui/canvas/group_header.h"
#include "models/story/captions.h"

#include <QPainterPath>

namespace lab {

namespace {

constexpr qreal kBarHeight = 6;

void paintWire(Canvas& canvas, const PartitionPlace& place, bool isRead) {
    const QPointF start(place.box.center().x(), place.box.bottom());
    const qreal middle = (start.y() + place.wireEnd.y()) / 2;
    QPainterPath wire(start);
    wire.cubicTo({start.x(), middle}, {place.wireEnd.x(), middle}, place.wireEnd);
    QPen pen(place.color, 3.2 * place.wire, Qt::SolidLine, Qt::RoundCap);
    if (!isRead) {
        pen.setDashPattern({0.01, 2.8});
    }
    canvas.curve(wire, pen);
}

void paintOverflow(Canvas& canvas, const CardPlace& card) {
    if (card.hiddenPartitions > 0) {
        canvas.text(card.overflow, filled("+%1", card.hiddenPartitions),
                    {.size = 12, .color = theme::muted(), .align = Qt::AlignHCenter});
    }
}

/// Leaves out the last roles if there is no room for them. The card's tooltip has them all.
QString joinedWithin(QStringList roles, const TextStyle& style, qreal width) {
    while (roles.size() > 1 && style.widthOf(Captions::joined(roles)) > width) {
        roles.removeLast();
    }
    return Captions::joined(roles);
}

} // namespace

void AssignmentDiagram::paint(Canvas& canvas) const {
    GroupHeader::paint(canvas, layout_.header, snapshot_, group_);
    for (std::size_t index = 0; index < group_.partitions.size(); ++index) {
        paintWires(canvas, group_.partitions[index], layout_.partitions[index]);
    }
    for (ConsumerIndex index = 0; index < layout_.cards.size(); ++index) {
        paintCard(canvas, index);
    }
    paintTray(canvas);
    for (std::size_t index = 0; index < group_.partitions.size(); ++index) {
        if (!layout_.hasChips) {
            paintPartition(canvas, group_.partitions[index], layout_.partitions[index]);
        } else if (!layout_.partitions[index].box.isEmpty()) {
            paintChip(canvas, group_.partitions[index], layout_.partitions[index]);
        }
        for (const PartitionPlace::Other& other : layout_.partitions[index].others) {
            if (!other.chip.isEmpty()) {
                paintChip(canvas, group_.partitions[index],
                          {other.chip, theme::consumerColor(group_.colorOf(other.consumer))});
            }
        }
        canvas.mark(toText(snapshot_.names->partition(group_.partitions[index].id)),
                    layout_.partitions[index].box);
    }
    paintFooter(canvas);
}

QString AssignmentDiagram::toolTipAt(QPointF point) const {
    for (std::size_t index = 0; index < group_.partitions.size(); ++index) {
        if (layout_.partitions[index].box.contains(point)) {
            return describe(group_.partitions[index]);
        }
    }
    for (ConsumerIndex index = 0; index < layout_.cards.size(); ++index) {
        if (layout_.cards[index].box.contains(point)) {
            return Captions::describe(group_.consumers[index]);
        }
    }
    return {};
}

void AssignmentDiagram::paintFooter(Canvas& canvas) const {
    QRectF area = layout_.footer;
    const TextStyle totals{.color = theme::muted(), .align = Qt::AlignRight};
    const QString text =
        snapshot_.can.showTotals ? Captions::totals(group_) : tr("?: its session cannot be seen");
    canvas.mark("totals", takeRight(area, canvas.text(area, text, totals)).adjusted(-3, 5, 3, -5));
    takeRight(area, 16);
    QStringList parts{Captions::coordinator(snapshot_, group_)};
    if (const QString commit = Captions::lastCommit(snapshot_, group_); !commit.isEmpty()) {
        const bool fits = totals.widthOf(Captions::joined(parts + QStringList{commit})) <= area.width();
        parts += fits ? QStringList{commit} : QStringList();
    }
    if (const QString pattern = group_.shortNames.pattern(); !pattern.isEmpty()) {
        parts.prepend(filled(tr("Consumers are %1"), pattern));
    }
    const qreal width = canvas.textIfItFits(
        area, {Captions::joined(parts), parts.front(), Captions::briefCoordinator(group_)},
        {.color = theme::muted()});
    canvas.mark("coordinator", takeLeft(area, width).adjusted(-3, 5, 3, -5));
}

void AssignmentDiagram::paintCard(Canvas& canvas, ConsumerIndex index) const {
    const ConsumerView& consumer = group_.consumers[index];
    const CardPlace& card = layout_.cards[index];
    const bool isInTrouble = Captions::isInTrouble(consumer);
    const Card look = Card::of(group_, index);
    look.paintFrame(canvas, card.box);
    canvas.mark(toText(consumer.spec.name), card.box);
    look.paintRing(canvas, card.ring, snapshot_);
    if (consumer.origin == Origin::Connected && !card.buttons.isEmpty()) {
        const QString hint = consumer.activity != Activity::None ? tr("Stop it in its terminal")
                                                                 : tr("Start it in its terminal");
        canvas.box(card.buttons, theme::live(), 5);
        canvas.text(card.buttons, hint,
                    TextStyle{.size = 13, .weight = QFont::Medium, .align = Qt::AlignHCenter}.fittedTo(
                        hint, card.buttons.width() - 8, 9));
    }
    paintOverflow(canvas, card);

    // In the window, leave room for the menu button in the card's corner.
    QRectF text = card.text;
    const QRectF nameArea =
        takeTop(text, layout_.hasWires ? 27 : 22).adjusted(0, 0, card.buttons.isEmpty() ? 0 : -22, 0);
    const QString name = group_.shortNameOf(index);
    const TextStyle nameStyle{
        .size = layout_.hasWires ? 22 : 17, .weight = QFont::DemiBold, .elide = Qt::ElideMiddle};
    canvas.text(nameArea, name, nameStyle.fittedTo(name, nameArea.width(), 13));

    const TextStyle status{.size = layout_.hasWires ? 15 : 12,
                           .color = isInTrouble ? theme::trouble() : theme::muted()};
    if (layout_.hasWires) {
        const QString activity = Captions::activity(consumer);
        canvas.text(takeTop(text, 20), activity, status.fittedTo(activity, text.width(), 11));
        const QString roles =
            joinedWithin(Captions::roles(consumer), {.size = 11, .weight = QFont::Medium}, text.width());
        canvas.text(takeTop(text, 19), roles,
                    TextStyle{.weight = QFont::Medium}.fittedTo(roles, text.width(), 11));
    } else {
        const QStringList roles = QStringList{Captions::activity(consumer)} + Captions::roles(consumer);
        canvas.text(text, joinedWithin(roles, status, text.width()), status);
    }
}

void AssignmentDiagram::paintWires(Canvas& canvas, const PartitionView& partition,
                                   const PartitionPlace& place) const {
    if (place.wire > 0) {
        paintWire(canvas, place, partition.owner && group_.isReadBy(partition, *partition.owner));
    }
    for (const PartitionPlace::Other& other : place.others) {
        if (other.chip.isEmpty()) {
            paintWire(canvas,
                      {place.box, theme::consumerColor(group_.colorOf(other.consumer)), other.wireEnd, 1},
                      group_.isReadBy(partition, other.consumer));
        }
    }
}

void AssignmentDiagram::paintTray(Canvas& canvas) const {
    const CardPlace& tray = layout_.tray;
    if (!tray.box.isEmpty()) {
        canvas.box(tray.box, theme::backdrop(), Card::kRadius);
        canvas.text(tray.text, tr("No owner"), {.weight = QFont::DemiBold, .color = theme::muted()});
        paintOverflow(canvas, tray);
    }
}

/// Names the partition's owner in the target assignment, in colour while the partition has not reached it.
void AssignmentDiagram::paintTarget(Canvas& canvas, const PartitionView& partition, QRectF area) const {
    if (!partition.target) {
        canvas.text(area, tr("no target"), {.color = theme::muted()});
        return;
    }
    const QColor color = theme::consumerColor(group_.colorOf(*partition.target));
    const QString text = filled(tr("target %1"), group_.shortNameOf(*partition.target));
    TextStyle style{.color = theme::muted(), .elide = Qt::ElideMiddle};
    if (partition.target != partition.owner) {
        canvas.box(area.adjusted(-4, 1, 4, 0), color, 4);
        style = {.weight = QFont::DemiBold, .color = theme::textOn(color), .elide = Qt::ElideMiddle};
    }
    canvas.text(area, text, style.fittedTo(text, area.width(), 11));
}

void AssignmentDiagram::paintPartition(Canvas& canvas, const PartitionView& partition,
                                       const PartitionPlace& place) const {
    if (partition.isStranded) {
        canvas.hatch(place.box.adjusted(1, 1, -1, -1));
        canvas.box(place.box.adjusted(6, 6, -6, -kBarHeight - 4), theme::paper(), 2);
    } else {
        canvas.box(place.box, theme::paper(), 4);
    }
    canvas.outline(place.box, partition.isStranded ? theme::trouble() : theme::rule(), 4);
    QRectF inside = place.box;
    QRectF bar = takeBottom(inside, kBarHeight).adjusted(-0.5, 0, 0.5, 0.5);
    const qreal stripe = bar.width() / static_cast<qreal>(std::max<std::size_t>(partition.sharers.size(), 1));
    canvas.box(bar, place.color, kBarHeight / 2);
    for (const ConsumerIndex sharer : partition.sharers) {
        canvas.box(takeLeft(bar, stripe), theme::consumerColor(group_.colorOf(sharer)), kBarHeight / 2);
    }
    inside.adjust(11, 8, -11, -5);
    if (layout_.hasTargets) {
        paintTarget(canvas, partition, takeBottom(inside, AssignmentLayout::kTargetHeight));
    }

    QRectF top = takeTop(inside, 26);
    const QString label = snapshot_.shortNameOf(partition.id);
    const TextStyle name{.size = 18, .weight = QFont::DemiBold, .elide = Qt::ElideMiddle};
    takeLeft(top, canvas.text(top, label, name.fittedTo(label, top.width(), 14)) + 6);
    const TextStyle leader{.size = 13, .color = theme::muted(), .align = Qt::AlignRight};
    if (partition.leader && leader.widthOf(filled(tr("B%1"), *partition.leader)) <= top.width()) {
        canvas.text(top, filled(tr("B%1"), *partition.leader), leader);
    }

    const TextStyle lag = partition.isStranded
                              ? TextStyle{.weight = QFont::DemiBold, .color = theme::trouble()}
                              : TextStyle{.color = theme::muted()};
    const QString unread = filled(tr("lag %1, unread"), partition.lag);
    const QString plain = filled(tr("lag %1"), partition.lag);
    if (partition.isStranded && lag.widthOf(unread) <= inside.width()) {
        canvas.text(inside, unread, lag);
    } else {
        canvas.text(inside, lag.widthOf(plain) <= inside.width() ? plain : toText(partition.lag), lag);
    }
}

void AssignmentDiagram::paintChip(Canvas& canvas, const PartitionView& partition,
                                  const PartitionPlace& place) const {
    if (partition.isStranded) {
        canvas.hatch(place.box.adjusted(1, 1, -1, -1));
        canvas.box(place.box.adjusted(3.5, 3.5, -3.5, -3.5), theme::paper(), 2);
        canvas.outline(place.box.adjusted(0.5, 0.5, -0.5, -0.5), theme::trouble(), 4);
    } else {
        canvas.box(place.box, place.color, 4);
    }
    const QColor ink = partition.isStranded ? theme::trouble() : theme::textOn(place.color);
    QRectF inside = place.box.adjusted(2, 3, -2, -3);
    if (layout_.hasTargets) {
        const QRectF strip = takeBottom(inside, AssignmentLayout::kChipTargetHeight).translated(0, 1);
        const QColor color =
            partition.target ? theme::consumerColor(group_.colorOf(*partition.target)) : theme::backdrop();
        canvas.box(strip, color, 3);
        canvas.outline(strip, theme::paper(), 3);
        canvas.text(
            strip, "→" + (partition.target ? group_.shortNameOf(*partition.target) : QString()),
            {.size = 10, .color = theme::textOn(color), .align = Qt::AlignHCenter, .elide = Qt::ElideMiddle});
    }
    const qreal line = inside.height() / (layout_.hasOneTopic ? 2 : 3);
    if (!layout_.hasOneTopic) {
        canvas.text(takeTop(inside, line),
                    snapshot_.shortTopics.of(snapshot_.names->topics[partition.id.topic]),
                    {.size = 11, .color = ink, .align = Qt::AlignHCenter, .elide = Qt::ElideMiddle});
    }
    canvas.text(takeTop(inside, line), toText(partition.id.partition),
                {.size = 14, .weight = QFont::DemiBold, .color = ink, .align = Qt::AlignHCenter});
    const TextStyle lag{.size = 11, .color = ink, .align = Qt::AlignHCenter};
    const QString text = filled(tr("lag %1"), partition.lag);
    canvas.text(inside, lag.widthOf(text) <= inside.width() ? text : toText(partition.lag), lag);
}

QString AssignmentDiagram::describe(const PartitionView& partition) const {
    QStringList lines{toText(snapshot_.names->partition(partition.id))};
    if (partition.leader) {
        lines << filled(tr("Leader: broker %1"), *partition.leader);
    }
    if (partition.owner) {
        lines << filled(partition.isRead ? tr("Read by %1") : tr("Kept for %1, but not read"),
                        group_.listOf(partition.owners()));
    } else {
        lines << tr("No owner");
    }
    if (partition.target) {
        lines << filled(tr("Target: %1"), group_.consumers[*partition.target].spec.name);
    }
    if (group_.isShare()) {
        lines << (partition.committed ? filled(tr("Lag %1: log end %2, start offset %3"), partition.lag,
                                               partition.logEnd, *partition.committed)
                                      : tr("It has no start offset yet."));
        return lines.join('\n');
    }
    lines << (partition.committed ? filled(tr("Lag %1: log end %2, committed %3"), partition.lag,
                                           partition.logEnd, *partition.committed)
                                  : filled(tr("Lag %1: nothing is committed"), partition.lag));
    lines << tr("Click to learn why it has this owner.");
    return lines.join('\n');
}

} // namespace lab
