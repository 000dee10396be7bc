#include "gui/views/flow/flow_diagram.h"

#include "gui/canvas/card.h"
#include "gui/canvas/group_header.h"
#include "gui/canvas/legend_line.h"
#include "gui/canvas/transaction_symbols.h"
#include "gui/views/flow/flow_band.h"
#include "gui/views/flow/flow_messages.h"
#include "gui/views/flow/flow_strip.h"
#include "gui/views/flow/flow_symbols.h"
#include "models/features/flow/flow_captions.h"
#include "models/story/captions.h"
#include "models/text/words.h"

#include <QPainterPath>

namespace lab {

namespace {

/// A wire on which nothing can travel is dotted.
QPen wirePen(QColor color, qreal width, bool isAlive) {
    QPen pen(color, isAlive ? width : width + 0.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (!isAlive) {
        pen.setDashPattern({0.01, 2.4});
    }
    return pen;
}

} // namespace

FlowDiagram::FlowDiagram(const GroupFocus& focus, bool hasMotion, FlowLayout::Room room,
                         std::optional<RecordAddress> followed)
    : snapshot_(focus.snapshot),
      picture_(FlowPicture::of(focus, hasMotion)),
      layout_(FlowLayout::arrange(picture_, room, followed)),
      followed_(std::move(followed)) {}

void FlowDiagram::paint(Canvas& canvas) const {
    paintHeader(canvas);
    paintHeadline(canvas);
    paintWires(canvas);
    for (std::size_t row = 0; row < picture_.rows.size(); ++row) {
        FlowStrip(picture_, layout_, row).paint(canvas, followed_);
    }
    for (std::size_t producer = 0; producer < layout_.producers.size(); ++producer) {
        paintProducer(canvas, producer);
    }
    for (std::size_t member = 0; member < picture_.members.size(); ++member) {
        paintConsumer(canvas, member);
    }
    for (std::size_t group = 0; group < picture_.groups.size(); ++group) {
        FlowBand(picture_, layout_, group).paint(canvas);
    }
    FlowMessages(picture_, layout_).paint(canvas, followed_);
    paintLegend(canvas);
    if (!layout_.transactionsLegend.isEmpty()) {
        paintTransactionsLegend(canvas);
    }
}

QString FlowDiagram::toolTipAt(QPointF point) const {
    if (const ConsumerView* consumer = consumerAt(point)) {
        return Captions::describe(*consumer);
    }
    if (const ProducerView* producer = producerAt(point)) {
        return filled(tr("%1: %2"), producer->spec.name, Captions::totals(producer->totals));
    }
    for (std::size_t row = 0; row < picture_.rows.size(); ++row) {
        if (layout_.rows[row].box.contains(point)) {
            return FlowStrip(picture_, layout_, row).toolTipAt(point);
        }
    }
    for (std::size_t group = 0; group < picture_.groups.size(); ++group) {
        if (layout_.bands[group].box.contains(point)) {
            return FlowBand(picture_, layout_, group).toolTipAt(point);
        }
    }
    return {};
}

std::optional<RecordAddress> FlowDiagram::recordAt(QPointF point) const {
    for (std::size_t row = 0; row < picture_.rows.size(); ++row) {
        if (const std::optional<Offset> offset = layout_.rows[row].strip.offsetAt(point)) {
            return RecordAddress{snapshot_->names->nameOf(picture_.rows[row].id), *offset};
        }
    }
    return std::nullopt;
}

const ConsumerView* FlowDiagram::consumerAt(QPointF point) const {
    for (std::size_t member = 0; member < picture_.members.size(); ++member) {
        if (layout_.members[member].box.contains(point)) {
            return &picture_.consumerOf(picture_.members[member]);
        }
    }
    return nullptr;
}

const ProducerView* FlowDiagram::producerAt(QPointF point) const {
    for (std::size_t index = 0; index < picture_.producers.size(); ++index) {
        if (layout_.producers[index].box.contains(point)) {
            return picture_.producers[index];
        }
    }
    return nullptr;
}

void FlowDiagram::paintHeader(Canvas& canvas) const {
    QRectF area = layout_.header;
    if (!picture_.groups.empty()) {
        const GroupView& group = *picture_.groups.front();
        // The exact state would be ahead of the rebalance that the picture is still playing.
        if (FlowCaptions::rebalanceStep(picture_, group).isEmpty() || isRebalancing(group.state)) {
            GroupHeader::paintState(canvas, area, *snapshot_, group);
        } else {
            GroupHeader::paintPill(canvas, area, filled(tr("Group %1 · in slow motion"), group.id),
                                   theme::rebalancing());
        }
    }
    Partitions partitions;
    std::ranges::transform(picture_.rows, std::back_inserter(partitions), &FlowRow::id);
    GroupHeader::paintTopics(canvas, area, Captions::topics(partitions, *snapshot_->names),
                             std::ssize(partitions), GroupHeader::totalInTopicsOf(partitions, *snapshot_));
}

void FlowDiagram::paintHeadline(Canvas& canvas) const {
    QRectF area = layout_.headline;
    const QString trouble = FlowCaptions::trouble(picture_);
    const TextStyle style{.size = 15, .weight = QFont::DemiBold, .color = theme::trouble()};
    takeLeft(area, canvas.text(area, trouble, style.fittedTo(trouble, area.width(), 12)) + 16);
    QStringList remarks{FlowCaptions::omissions(picture_)};
    if (!picture_.groups.empty() && picture_.groups.front()->output && remarks.front().isEmpty()) {
        remarks = {Captions::totals(*picture_.groups.front()->output)};
    }
    canvas.textIfItFits(area, remarks, {.size = 13, .color = theme::muted(), .align = Qt::AlignRight});
}

void FlowDiagram::paintWires(Canvas& canvas) const {
    for (std::size_t row = 0; row < picture_.rows.size(); ++row) {
        const FlowRow& partition = picture_.rows[row];
        for (std::size_t index = 0; index < layout_.producers.size(); ++index) {
            const ProducerView* producer =
                index < picture_.producers.size() ? picture_.producers[index] : nullptr;
            if (producer == nullptr || producer->spec.topic == snapshot_->names->topics[partition.id.topic]) {
                const bool isAlive =
                    partition.isServed && (producer == nullptr || producer->state == ProcessState::Running);
                canvas.curve(layout_.wireFromProducer(index, row).path(),
                             wirePen(theme::paled(theme::faint(), 0.3), 1.4, isAlive));
            }
        }
        for (const std::optional<PartitionReading>& reading : partition.readings) {
            if (reading) {
                paintWiresToOwners(canvas, row, *reading);
            }
        }
        paintWiresOfOutput(canvas, row);
    }
    for (std::size_t index = 0; index < picture_.members.size(); ++index) {
        const auto [group, consumer] = picture_.members[index];
        const ConsumerView& view = picture_.consumerOf(picture_.members[index]);
        if (view.activity != Activity::None || view.isAbsent) {
            QPainterPath path;
            path.addPolygon(layout_.wireToCoordinator(group, index));
            const bool isAlive = view.state == ProcessState::Running && !view.isCutOff;
            canvas.curve(
                path, wirePen(theme::consumerColor(picture_.groups[group]->colorOf(consumer)), 1.6, isAlive));
        }
    }
}

void FlowDiagram::paintWiresToOwners(Canvas& canvas, std::size_t row, const PartitionReading& reading) const {
    const GroupView& group = *reading.group;
    for (const ConsumerIndex owner : reading.owners()) {
        if (const std::optional<std::size_t> member = picture_.memberOf(group.consumers[owner].node)) {
            const bool isRead = group.isShare()
                                    ? contains(group.history.readersOf(picture_.rows[row].id), owner)
                                    : reading.isRead;
            canvas.curve(layout_.wireToConsumer(row, picture_.members[*member].group, *member).path(),
                         wirePen(theme::consumerColor(group.colorOf(owner)), 2.2, isRead));
        }
    }
}

void FlowDiagram::paintWiresOfOutput(Canvas& canvas, std::size_t row) const {
    for (std::size_t member = 0; member < picture_.members.size(); ++member) {
        const auto [group, consumer] = picture_.members[member];
        const ConsumerView& view = picture_.consumerOf(picture_.members[member]);
        if (view.spec.output == snapshot_->names->topics[picture_.rows[row].id.topic] &&
            view.activity != Activity::None) {
            const Wire wire = layout_.wireFromConsumer(member, row);
            const QColor color =
                theme::paled(theme::consumerColor(picture_.groups[group]->colorOf(consumer)), 0.4);
            canvas.curve(wire.path(), wirePen(color, 1.4, view.state != ProcessState::Frozen));
            canvas.arrow(wire.to + QPointF(4, 0), wire.to - QPointF(3, 0), QPen(color, 1.4));
        }
    }
}

void FlowDiagram::paintProducer(Canvas& canvas, std::size_t index) const {
    const FlowLayout::ClientCard& card = layout_.producers[index];
    QString name = tr("Real");
    QStringList facts{tr("producers")};
    bool isUp = true;
    if (index < picture_.producers.size()) {
        const ProducerView& producer = *picture_.producers[index];
        name = toText(producer.spec.name);
        isUp = producer.state == ProcessState::Running;
        const ProducerConfig config =
            producer.config ? *producer.config : producer.spec.configUnder(*snapshot_->cluster.config->kafka);
        facts = {isUp ? filled(tr("%1/s"), QString::number(producer.spec.rate)) : tr("not running"),
                 filled("acks=%1", nameAmong(config.acks, {"0", "1", "all"}))};
    }
    canvas.box(card.box, isUp ? theme::paper() : theme::backdrop(), Card::kRadius);
    canvas.outline(card.box, theme::faint(), Card::kRadius);
    canvas.mark(name, card.box);
    canvas.text(card.name, name,
                TextStyle{.size = 19, .weight = QFont::DemiBold, .elide = Qt::ElideMiddle}.fittedTo(
                    name, card.name.width(), 12));
    QRectF lines = card.status;
    for (const QString& fact : facts) {
        if (lines.height() >= 17) {
            canvas.text(takeTop(lines, 18), fact,
                        TextStyle{.size = 13, .color = theme::muted()}.fittedTo(fact, lines.width(), 10));
        }
    }
}

void FlowDiagram::paintConsumer(Canvas& canvas, std::size_t index) const {
    const auto [group, consumer] = picture_.members[index];
    const GroupView& readers = *picture_.groups[group];
    const ConsumerView& view = readers.consumers[consumer];
    const FlowLayout::ClientCard& card = layout_.members[index];
    const Card look = Card::of(readers, consumer);
    look.paintFrame(canvas, card.box, Qt::LeftEdge);
    look.paintRing(canvas, card.ring, *snapshot_);
    canvas.mark(toText(view.spec.name), card.box);

    QRectF line = card.name;
    const QString name = readers.shortNameOf(consumer);
    const TextStyle nameStyle{
        .size = card.status.isEmpty() ? 15 : 20, .weight = QFont::DemiBold, .elide = Qt::ElideMiddle};
    qreal nameWidth = canvas.text(line, name, nameStyle.fittedTo(name, line.width(), 11));
    // Every card leaves the same room for its state, or the only one to say "reads" would seem the only
    // reader.
    for (const FlowPicture::Member other : picture_.members) {
        nameWidth =
            std::max(nameWidth, nameStyle.widthOf(picture_.groups[other.group]->shortNameOf(other.consumer)));
    }
    takeLeft(line, nameWidth + 6);
    QStringList states{Captions::activity(view), Captions::briefActivity(view)};
    if (view.showsProtocol && view.activity != Activity::None && !look.isInTrouble) {
        const QString protocol = Captions::protocol(view.config.groupType);
        states = {Captions::joined({protocol, states.back()}), protocol};
    }
    // A small ring has no room for its figure, which matters once the session is running out.
    if (view.isAbsent && view.sessionEnds && !Card::hasRoomForCountdown(card.ring)) {
        states = {Words::countdown(*view.sessionEnds - snapshot_->now)};
    }
    const QRectF room = card.status.isEmpty() ? line : card.status.adjusted(0, 0, 5, 0);
    const TextStyle stateStyle{.size = 13, .color = look.isInTrouble ? theme::trouble() : theme::muted()};
    canvas.textIfItFits(room, states, stateStyle.fittedTo(states.back(), room.width(), 11));
    if (!layout_.groupNames.empty() && (index == 0 || picture_.members[index - 1].group != group)) {
        QRectF heading = layout_.groupNames[group];
        heading.moveBottom(card.box.top() - 1);
        canvas.text(
            heading, filled(tr("Group %1"), readers.id),
            {.size = 13, .weight = QFont::DemiBold, .color = theme::muted(), .elide = Qt::ElideMiddle});
    }
}

/// The entries that matter most come first, as a narrow diagram drops the last.
void FlowDiagram::paintLegend(Canvas& canvas) const {
    LegendLine legend(canvas, layout_.legend.adjusted(0, 4, 0, 0));
    if (picture_.groups.empty() || layout_.legend.isEmpty()) {
        return;
    }
    const QColor color = theme::consumerColor(picture_.groups.front()->firstColor);
    for (const RecordState state : statesInLegend()) {
        legend.add(FlowCaptions::state(state),
                   [&](const QRectF& symbol) { lookOf(state, color).paint(canvas, symbol); });
    }
    const bool isShare = picture_.groups.front()->isShare();
    legend.add(isShare ? tr("start offset") : tr("commit"), [&](const QRectF& symbol) {
        paintCommitFlag(canvas, symbol.left() + 3, symbol.adjusted(0, 9, 0, 0), 8);
    });
    if (!isShare) {
        legend.add(tr("position"), [&](const QRectF& symbol) {
            paintPositionMarker(canvas, symbol.center() - QPointF(0, 5), 9, theme::muted());
        });
    }
    if (picture_.hasMotion) {
        legend.add(tr("heartbeat"),
                   [&](const QRectF& symbol) { paintHeartbeat(canvas, symbol.center(), theme::muted()); });
        canvas.textIfItFits(
            legend.rest(),
            {tr("Messages are slowed down, and count when they land"), tr("Messages are slowed down")},
            {.size = 13, .color = theme::muted(), .align = Qt::AlignRight});
    }
}

void FlowDiagram::paintTransactionsLegend(Canvas& canvas) const {
    QRectF area = layout_.transactionsLegend.adjusted(0, 4, 0, 0);
    takeLeft(area, canvas.text(area, tr("Transactions:"), {.size = 13, .color = theme::muted()}) + 10);
    LegendLine legend(canvas, area);
    addTransactionSymbols(legend, canvas);
}

std::vector<RecordState> FlowDiagram::statesInLegend() const {
    using enum RecordState;
    const std::array usual = picture_.groups.front()->isShare() ? std::array{Acknowledged, Locked, Available}
                                                                : std::array{Committed, Processed, Waiting};
    std::vector states{Committed, Processed,    ToBeRepeated, Repeated,  Skipped,  Polled,
                       Waiting,   Acknowledged, Locked,       Available, Archived, BeforeStart};
    std::erase_if(states, [&](RecordState state) { return !contains(usual, state) && !showsState(state); });
    return states;
}

bool FlowDiagram::showsState(RecordState state) const {
    for (std::size_t row = 0; row < picture_.rows.size(); ++row) {
        for (const auto& [offset, box] : layout_.rows[row].strip.records()) {
            const auto hasState = [state, at = offset](const std::optional<PartitionReading>& reading) {
                return reading && reading->spanAt(at).state == state;
            };
            if (std::ranges::any_of(picture_.rows[row].readings, hasState)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace lab
