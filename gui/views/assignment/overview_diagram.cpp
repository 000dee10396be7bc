#include "gui/views/assignment/overview_diagram.h"

#include "gui/canvas/card.h"
#include "gui/canvas/group_header.h"
#include "gui/canvas/table.h"
#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

OverviewDiagram::OverviewDiagram(const GroupFocus& focus, QSizeF room, std::optional<Detail> detail)
    : focus_(focus), overview_(*focus.group), room_(room) {
    const std::vector<ConsumerView>& consumers = focus.group->consumers;
    if (!consumers.empty()) {
        const auto longest = std::ranges::max_element(
            consumers, {}, [](const ConsumerView& consumer) { return consumer.spec.name.size(); });
        nameWidth_ = TextStyle{.weight = QFont::DemiBold}.widthOf(toText(longest->spec.name)) * 1.05;
    }
    for (const Detail finer : {Detail::Names, Detail::Cards}) {
        detail_ = heightAt(tileSizeFor(finer)) <= room.height() ? finer : detail_;
    }
    detail_ = detail.value_or(detail_);
    tile_ = tileSizeFor(detail_);
}

void OverviewDiagram::paint(Canvas& canvas, const QRectF& visible) const {
    QRectF header(0, 0, room_.width(), kHeaderHeight);
    GroupHeader::paint(canvas, takeTop(header, 36), *focus_.snapshot, *focus_.group);
    paintFacts(canvas, header.adjusted(0, 0, -kButtonsWidth, -6));
    for (std::size_t index = 0; index < overview_.members.size(); ++index) {
        const QRectF box = tile(index);
        if (!box.intersects(visible)) {
            continue;
        }
        if (detail_ == Detail::Dots) {
            paintSwatch(canvas, box, overview_.members[index]);
        } else if (detail_ == Detail::Names) {
            paintName(canvas, box, overview_.members[index]);
        } else {
            paintCard(canvas, box, overview_.members[index]);
        }
    }
}

const ConsumerView* OverviewDiagram::consumerAt(QPointF point) const {
    const GroupOverview::Member* member = memberAt(point);
    return member != nullptr ? &focus_.group->consumers[member->consumer] : nullptr;
}

QRectF OverviewDiagram::tileOf(const std::string& consumer) const {
    for (std::size_t index = 0; index < overview_.members.size(); ++index) {
        if (focus_.group->consumers[overview_.members[index].consumer].spec.name == consumer) {
            return tile(index);
        }
    }
    return {};
}

QString OverviewDiagram::toolTipAt(QPointF point) const {
    const GroupOverview::Member* member = memberAt(point);
    if (member == nullptr) {
        return {};
    }
    return filled(tr("%1\n%2\nLag %3. Right-click to kill, close or freeze it."),
                  Captions::describe(focus_.group->consumers[member->consumer]),
                  member->partitions.empty()
                      ? tr("No partitions")
                      : Words::partitionList(member->partitions, *focus_.snapshot->names),
                  member->lag);
}

void OverviewDiagram::paintNotable(Canvas& canvas, const QRectF& area) const {
    Table table(canvas, area,
                {{tr("Consumer"), 0.36},
                 {tr("Status"), 0.16},
                 {tr("Partitions"), 0.38},
                 {tr("Lag"), 0.1, Qt::AlignRight}});
    table.head(tr("In trouble, or with the most lag"), tr("the CSV has every partition"));
    for (const GroupOverview::Member* member : overview_.notable(table.rowsLeft())) {
        const ConsumerView& consumer = focus_.group->consumers[member->consumer];
        table.nextRow();
        table.write(0, toText(consumer.spec.name), {.weight = QFont::Medium});
        table.write(1, Captions::activity(consumer),
                    {.color = member->isInTrouble ? theme::trouble() : theme::muted()});
        canvas.text(table.cell(2), partitionsOf(*member), {});
        table.write(3, toText(member->lag), {});
    }
}

QSizeF OverviewDiagram::tileSizeFor(Detail detail) const {
    const auto stretched = [this](qreal least, qreal height) {
        return QSizeF(room_.width() / std::max(1.0, std::floor(room_.width() / least)), height);
    };
    if (detail == Detail::Names) {
        return stretched(nameWidth_ + 50, 30);
    }
    if (detail == Detail::Cards) {
        return stretched(std::max(nameWidth_ + 70, 320.0), 92);
    }
    constexpr int kLargestDot = 56;
    constexpr int kSmallestDot = 6;
    int side = kLargestDot;
    while (side > kSmallestDot && heightAt(stretched(side, side)) > room_.height()) {
        --side;
    }
    return stretched(side, side);
}

std::size_t OverviewDiagram::columnsAt(QSizeF tile) const {
    return static_cast<std::size_t>(std::max(1L, std::lround(room_.width() / tile.width())));
}

qreal OverviewDiagram::heightAt(QSizeF tile) const {
    const std::size_t rows = (overview_.members.size() + columnsAt(tile) - 1) / columnsAt(tile);
    return kHeaderHeight + (static_cast<qreal>(rows) * tile.height());
}

QRectF OverviewDiagram::tile(std::size_t index) const {
    const std::size_t row = index / columnsAt(tile_);
    const qreal gap = std::clamp(tile_.height() / 9, 1.0, 7.0);
    return {static_cast<qreal>(index % columnsAt(tile_)) * tile_.width(),
            kHeaderHeight + (static_cast<qreal>(row) * tile_.height()), tile_.width() - gap,
            tile_.height() - gap};
}

const GroupOverview::Member* OverviewDiagram::memberAt(QPointF point) const {
    for (std::size_t index = 0; index < overview_.members.size(); ++index) {
        if (tile(index).contains(point)) {
            return &overview_.members[index];
        }
    }
    return nullptr;
}

QColor OverviewDiagram::shadeOf(const ConsumerView& consumer) const {
    if (consumer.partitionsOwned == 0) {
        return consumer.activity == Activity::Joining ? theme::rebalancing() : theme::backdrop();
    }
    const auto range = static_cast<qreal>(std::max<std::size_t>(overview_.heaviest - overview_.lightest, 2));
    return theme::paled(
        theme::kManyConsumersColor,
        0.7 * std::clamp(1 - (static_cast<qreal>(consumer.partitionsOwned - overview_.lightest) / range), 0.0,
                         1.0));
}

QString OverviewDiagram::partitionsOf(const GroupOverview::Member& member) const {
    return focus_.snapshot->shortListOf(member.partitions);
}

void OverviewDiagram::paintFacts(Canvas& canvas, QRectF area) const {
    if (overview_.members.empty()) {
        canvas.text(area, tr("No consumer, and no partition with an owner, has that in its name."),
                    {.size = 15, .color = theme::muted()});
        return;
    }
    takeLeft(area, canvas.text(area, overview_.facts(), {.size = 15}) + 18);
    canvas.text(area, overview_.troubles(),
                {.size = 15, .weight = QFont::DemiBold, .color = theme::trouble()});
}

void OverviewDiagram::paintSwatch(Canvas& canvas, const QRectF& box,
                                  const GroupOverview::Member& member) const {
    const ConsumerView& consumer = focus_.group->consumers[member.consumer];
    const QColor color = member.isInTrouble ? theme::trouble() : shadeOf(consumer);
    canvas.box(box, color, box.height() / 7);
    // Among a thousand small squares, only the partition counts that differ from the usual are worth reading.
    const bool isUsual = consumer.partitionsOwned == overview_.usual && !member.isInTrouble;
    if (box.height() >= (isUsual ? 22 : 14)) {
        const QString text = member.isInTrouble ? "×" : toText(consumer.partitionsOwned);
        const TextStyle style{.size = std::min(qRound(box.height() * 0.62), 15),
                              .color = theme::textOn(color),
                              .align = Qt::AlignHCenter};
        canvas.text(box, text, text.size() > 2 ? style.fittedTo(text, box.width(), 7) : style);
    }
}

void OverviewDiagram::paintName(Canvas& canvas, QRectF box, const GroupOverview::Member& member) const {
    paintSwatch(canvas, takeLeft(box, 34), member);
    canvas.text(box.adjusted(6, 0, 0, 0), toText(focus_.group->consumers[member.consumer].spec.name),
                {.color = member.isInTrouble ? theme::trouble() : theme::ink(), .elide = Qt::ElideMiddle});
}

void OverviewDiagram::paintCard(Canvas& canvas, QRectF box, const GroupOverview::Member& member) const {
    const ConsumerView& consumer = focus_.group->consumers[member.consumer];
    const Card look{theme::consumerColor(focus_.group->colorOf(member.consumer)),
                    consumer.activity != Activity::None,
                    member.isInTrouble,
                    consumer.sessionEnds,
                    consumer.sessionTimeout,
                    consumer.isAbsent};
    look.paintFrame(canvas, box.adjusted(1, 1, 0, 0));
    box.adjust(10, 12, -8, -8);
    look.paintRing(canvas, takeLeft(box, 44).adjusted(0, 10, 0, 54 - box.height()), *focus_.snapshot);
    takeLeft(box, 8);
    canvas.text(takeTop(box, 22), toText(consumer.spec.name),
                {.weight = QFont::DemiBold, .elide = Qt::ElideMiddle});
    canvas.text(takeTop(box, 21),
                Captions::joined({Captions::status(consumer), filled(tr("lag %1"), member.lag)}),
                {.size = 13, .color = member.isInTrouble ? theme::trouble() : theme::muted()});
    canvas.text(box, partitionsOf(member), {.size = 13});
}

} // namespace lab
