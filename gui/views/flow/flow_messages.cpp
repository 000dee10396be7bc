#include "gui/views/flow/flow_messages.h"

#include "gui/views/flow/flow_symbols.h"
#include "models/features/flow/flow_captions.h"
#include "models/features/records/record_text.h"
#include "models/text/words.h"

#include <QPainterPath>

#include <cmath>

namespace lab {

namespace {

/// This many messages on one wire are drawn as a stream.
constexpr std::ptrdiff_t kFewestInStream = 5;
/// A message that will never arrive gets this far.
constexpr qreal kReachOfLost = 0.55;
constexpr qreal kMessageLabelHeight = 20;

TextStyle messageStyle(QColor ground) {
    return {.size = 12, .weight = QFont::DemiBold, .color = theme::textOn(ground), .align = Qt::AlignHCenter};
}

QPointF pointAlong(const QPolygonF& corners, qreal progress) {
    QPainterPath path;
    path.addPolygon(corners);
    return path.pointAtPercent(progress);
}

QRectF boxAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width() / 2, size.height() / 2), size};
}

void paintStream(Canvas& canvas, const Wire& wire, QColor color, Instant now) {
    constexpr double kPatternsASecond = 4;
    QPen pen(theme::paled(color, 0.25), 4, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({1.4, 0.6});
    pen.setDashOffset(2 * (1 - std::fmod(toSeconds(now) * kPatternsASecond, 1)));
    canvas.curve(wire.path(), pen);
}

/// One record is a small square. Several are a larger one with their number, and a typed one has its value.
void paintRecords(Canvas& canvas, QPointF centre, const RecordsTransit& transit, QColor color, bool isMarked,
                  const Names& names) {
    constexpr qreal kWidestValue = 84;
    const std::int64_t count = transit.to - transit.from;
    QString text = count > 1 ? toText(count) : QString();
    if (transit.typed && count == 1) {
        text = RecordText::of(transit.partition.topic, *transit.typed, names).value;
    }
    const TextStyle style = messageStyle(color);
    const QRectF box = boxAround(
        centre, text.isEmpty() ? QSizeF(11, 11)
                               : QSizeF(std::clamp(style.widthOf(text) + 8, 18.0, kWidestValue), 18));
    canvas.box(box.adjusted(-1.5, -1.5, 1.5, 1.5), theme::paper(), 4);
    canvas.box(box, color, 3);
    canvas.text(box.adjusted(3, 0, -3, 0), text, style);
    if (isMarked) {
        paintRecordMark(canvas, box.adjusted(-1, -1, 1, 1));
    }
}

} // namespace

void FlowMessages::paint(Canvas& canvas, const std::optional<RecordAddress>& followed) const {
    // The transits of one wire are next to each other.
    std::span<const RecordsTransit> rest = picture_.transits->records;
    while (!rest.empty()) {
        const auto end = std::ranges::find_if(rest, [&](const RecordsTransit& transit) {
            return transit.client != rest.front().client || transit.partition != rest.front().partition;
        });
        paintWire(canvas, {rest.begin(), end}, followed);
        rest = {end, rest.end()};
    }
    // Last, so that no other record covers them.
    for (const RecordsTransit& transit : picture_.transits->records) {
        if (isMarked(transit, followed)) {
            paintTransit(canvas, transit, true);
        }
    }
    paintGroupMessages(canvas);
}

void FlowMessages::paintWire(Canvas& canvas, std::span<const RecordsTransit> transits,
                             const std::optional<RecordAddress>& followed) const {
    const std::optional<Wire> wire = wireOf(transits.front());
    if (!wire) {
        return;
    }

    const bool isStream = std::ranges::count_if(transits, [this](const RecordsTransit& transit) {
                              return progressOf(transit.travel).has_value();
                          }) >= kFewestInStream;
    if (isStream) {
        paintStream(canvas, *wire, colorOf(transits.front().client), picture_.snapshot->now);
        return;
    }
    for (const RecordsTransit& transit : transits) {
        if (!isMarked(transit, followed)) {
            paintTransit(canvas, transit, false);
        }
    }
}

void FlowMessages::paintTransit(Canvas& canvas, const RecordsTransit& transit, bool hasMark) const {
    const std::optional<Wire> wire = wireOf(transit);
    if (const std::optional<qreal> progress = progressOf(transit.travel); wire && progress) {
        paintRecords(canvas, wire->at(*progress), transit,
                     transit.travel.isLost ? theme::trouble() : colorOf(transit.client), hasMark,
                     *picture_.snapshot->names);
    }
}

bool FlowMessages::isMarked(const RecordsTransit& transit,
                            const std::optional<RecordAddress>& followed) const {
    return transit.typed || (followed && transit.from <= followed->offset && followed->offset < transit.to &&
                             followed->partition == picture_.snapshot->names->nameOf(transit.partition));
}

void FlowMessages::paintGroupMessages(Canvas& canvas) const {
    std::vector<Label> labels;
    for (const GroupTransit& transit : picture_.transits->groups) {
        const std::optional<std::size_t> member = picture_.memberOf(transit.consumer);
        const std::optional<qreal> progress = progressOf(transit.travel);
        if (!member || !progress) {
            continue;
        }
        const QPointF point = pointAlong(layout_.wireToCoordinator(picture_.members[*member].group, *member),
                                         transit.isResponse ? 1 - *progress : *progress);
        const QColor color = transit.travel.isLost ? theme::trouble() : colorOf(transit.consumer);
        const QStringList texts = FlowCaptions::labels(transit, *picture_.snapshot);
        const auto fitting = std::ranges::find_if(texts, [&](const QString& text) {
            return messageStyle(color).widthOf(text) + 14 <= layout_.channel.width();
        });
        if (texts.isEmpty()) {
            paintHeartbeat(canvas, point, color);
        } else {
            labels.push_back({fitting != texts.end() ? *fitting : texts.back(), color, point.y()});
        }
    }
    paintLabels(canvas, std::move(labels));
}

/// Labels that would cover each other queue up behind the lowest.
void FlowMessages::paintLabels(Canvas& canvas, std::vector<Label> labels) const {
    std::ranges::stable_sort(labels, std::greater(), &Label::y);
    qreal lowest = layout_.channel.bottom();
    for (const Label& label : labels) {
        const qreal y = std::min(label.y, lowest);
        lowest = y - kMessageLabelHeight - 1;
        const TextStyle style = messageStyle(label.color);
        const qreal width = std::min(style.widthOf(label.text) + 12, layout_.channel.width());
        const QRectF box = boxAround({layout_.channel.center().x(), y}, {width, kMessageLabelHeight});
        if (box.top() >= layout_.channel.top()) {
            canvas.box(box, label.color, kMessageLabelHeight / 2);
            canvas.text(box, label.text, style);
        }
    }
}

std::optional<Wire> FlowMessages::wireOf(const RecordsTransit& transit) const {
    const std::optional<std::size_t> row = picture_.rowOf(transit.partition);
    if (!row) {
        return std::nullopt;
    }
    if (transit.kind == RecordsTransit::Kind::Fetch) {
        const std::optional<std::size_t> member = picture_.memberOf(transit.client);
        return member ? std::optional(layout_.wireToConsumer(*row, picture_.members[*member].group, *member))
                      : std::nullopt;
    }
    if (const std::optional<std::size_t> member = picture_.memberOf(transit.client)) {
        return layout_.wireFromConsumer(*member, *row);
    }
    const std::string& name = picture_.snapshot->names->nodes[transit.client];
    const auto found = std::ranges::find(picture_.producers, name,
                                         [](const ProducerView* producer) { return producer->spec.name; });
    // The card after the last simulated producer is that of the real ones.
    const bool hasCard =
        found != picture_.producers.end() || picture_.snapshot->names->isReal(transit.client);
    return hasCard ? std::optional(layout_.wireFromProducer(found - picture_.producers.begin(), *row))
                   : std::nullopt;
}

QColor FlowMessages::colorOf(NodeId client) const {
    const std::optional<std::size_t> index = picture_.memberOf(client);
    if (!index) {
        return theme::ink();
    }
    const FlowPicture::Member member = picture_.members[*index];
    return theme::consumerColor(picture_.groups[member.group]->colorOf(member.consumer));
}

std::optional<qreal> FlowMessages::progressOf(const Travel& travel) const {
    const double progress = travel.progressAt(picture_.snapshot->now);
    if (progress < 0) {
        return std::nullopt;
    }
    return travel.isLost ? progress * kReachOfLost : progress;
}

} // namespace lab
