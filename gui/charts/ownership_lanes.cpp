#include "gui/charts/ownership_lanes.h"

#include "models/story/captions.h"

namespace lab {

namespace {

constexpr qreal kStateHeight = 20;
constexpr qreal kStateGap = 5;
constexpr qreal kFullPitch = 28;
constexpr qreal kLeastLabelPitch = 13;
/// A rebalance of a few milliseconds must still leave a mark.
constexpr qreal kNarrowestSpan = 2.5;

/// Spans end where the next one starts, and the last one now.
template <typename Span>
Instant endOf(const std::vector<Span>& spans, std::size_t index, Instant now) {
    return index + 1 < spans.size() ? spans[index + 1].from : now;
}

template <typename Span>
std::optional<std::size_t> spanAt(const std::vector<Span>& spans, Instant time) {
    const auto after = std::ranges::upper_bound(spans, time, {}, &Span::from);
    return after == spans.begin() ? std::nullopt : std::optional<std::size_t>(after - spans.begin() - 1);
}

bool isRebalancing(const StateSpan& span) {
    return span.state == GroupState::PreparingRebalance || span.state == GroupState::CompletingRebalance;
}

QRectF widened(QRectF box) {
    box.setLeft(std::min(box.left(), box.right() - kNarrowestSpan));
    return box;
}

} // namespace

OwnershipLanes::OwnershipLanes(const Snapshot& snapshot, const GroupView& group, const TimeScale& scale,
                               qreal labelWidth)
    : snapshot_(snapshot),
      group_(group),
      scale_(scale),
      labelWidth_(labelWidth),
      stateLane_(scale.area.topLeft(), QSizeF(scale.area.width(), kStateHeight)),
      pitch_((scale.area.height() - kStateHeight - kStateGap) /
             std::max<qreal>(1, static_cast<qreal>(group.partitions.size()))) {}

qreal OwnershipLanes::fullHeight(const GroupView& group) {
    return kStateHeight + kStateGap + (kFullPitch * static_cast<qreal>(group.partitions.size()));
}

void OwnershipLanes::paint(Canvas& canvas) const {
    paintLabel(canvas, stateLane_, toText(group_.id));
    paintStates(canvas);
    // Lanes thinner than a pixel, and labels that would collide, are left out at even steps.
    const auto laneStep = static_cast<std::size_t>(std::ceil(1 / pitch_));
    const auto labelStep = static_cast<std::size_t>(std::ceil(kLeastLabelPitch / pitch_));
    for (std::size_t index = 0; index < group_.partitions.size(); index += laneStep) {
        if (const auto spans = group_.history.lanes.find(group_.partitions[index].id);
            spans != group_.history.lanes.end()) {
            paintReaders(canvas, lane(index), spans->second);
        }
    }
    for (std::size_t index = 0; index < group_.partitions.size(); index += labelStep) {
        paintLabel(canvas, lane(index), toText(snapshot_.names->partition(group_.partitions[index].id)));
    }
    paintCommits(canvas);
}

QString OwnershipLanes::toolTipAt(QPointF point) const {
    const Instant time = scale_.timeAt(point.x());
    const auto during = [&](const auto& spans, std::size_t index, const QString& what) {
        return filled(tr("%1\nfrom %2 to %3"), what, Words::clock(spans[index].from),
                      Words::clock(endOf(spans, index, snapshot_.now)));
    };
    if (time > snapshot_.now) {
        return {};
    }
    if (point.y() < lane(0).top()) {
        const std::optional<std::size_t> index = spanAt(group_.history.states, time);
        return index ? during(group_.history.states, *index, describe(group_.history.states[*index]))
                     : QString();
    }
    const auto row = static_cast<std::size_t>((point.y() - lane(0).top()) / pitch_);
    const auto& lanes = group_.history.lanes;
    const auto spans = row < group_.partitions.size() ? lanes.find(group_.partitions[row].id) : lanes.end();
    const std::optional<std::size_t> index =
        spans != lanes.end() ? spanAt(spans->second, time) : std::nullopt;
    if (!index) {
        return {};
    }
    const std::string partition = snapshot_.names->partition(spans->first);
    const std::optional<ConsumerIndex> reader = spans->second[*index].reader;
    return during(spans->second, *index,
                  reader ? filled(tr("%1 is read by %2"), partition, group_.consumers[*reader].spec.name)
                         : filled(tr("Nobody reads %1"), partition));
}

QRectF OwnershipLanes::lane(std::size_t index) const {
    const qreal top = stateLane_.bottom() + kStateGap + (static_cast<qreal>(index) * pitch_);
    return {stateLane_.left(), top, stateLane_.width(), std::max(pitch_ * 0.85, 1.0)};
}

QRectF OwnershipLanes::cut(const QRectF& lane, Instant from, Instant to) const {
    return {QPointF(scale_.x(from), lane.top()), QPointF(scale_.x(to), lane.bottom())};
}

void OwnershipLanes::paintLabel(Canvas& canvas, const QRectF& lane, const QString& text) const {
    canvas.text(QRectF(lane.left() - labelWidth_, lane.top(), labelWidth_ - 8, lane.height()), text,
                {.size = pitch_ >= 17 ? 14 : 12, .color = theme::kMuted, .elide = Qt::ElideMiddle});
}

void OwnershipLanes::paintStates(Canvas& canvas) const {
    const std::vector<StateSpan>& spans = group_.history.states;
    for (std::size_t index = spanAt(spans, scale_.first()).value_or(0);
         index < spans.size() && spans[index].from < scale_.last(); ++index) {
        const StateSpan& span = spans[index];
        const QRectF box = cut(stateLane_, span.from, endOf(spans, index, snapshot_.now));
        canvas.box(isRebalancing(span) ? widened(box) : box,
                   isRebalancing(span) ? theme::kRebalancing : theme::kDesk);
        const TextStyle style{.size = 13, .color = isRebalancing(span) ? theme::kInk : theme::kMuted};
        const QString brief = isRebalancing(span) ? tr("rebalance") : toText(nameOf(span.state));
        for (const QString& text : {describe(span), brief}) {
            if (style.widthOf(text) + 10 <= box.width()) {
                canvas.text(box.adjusted(6, 0, 0, 0), text, style);
                break;
            }
        }
    }
}

void OwnershipLanes::paintReaders(Canvas& canvas, const QRectF& lane,
                                  const std::vector<ReaderSpan>& spans) const {
    for (std::size_t index = spanAt(spans, scale_.first()).value_or(0);
         index < spans.size() && spans[index].from < scale_.last(); ++index) {
        const Instant end = endOf(spans, index, snapshot_.now);
        const QRectF box = cut(lane, spans[index].from, end);
        const std::optional<ConsumerIndex> reader = spans[index].reader;
        if (end < scale_.first()) {
            continue;
        }
        if (!reader) {
            canvas.hatch(widened(box));
            continue;
        }
        const QColor color = theme::consumerColor(*reader);
        canvas.box(box, color);
        if (pitch_ >= kLeastLabelPitch) {
            const QString name = toText(group_.consumers[*reader].spec.name);
            const TextStyle style{
                .size = pitch_ >= 17 ? 13 : 11, .weight = QFont::DemiBold, .color = theme::textOn(color)};
            if (style.widthOf(name) + 10 <= box.width()) {
                canvas.text(box.adjusted(5, 0, 0, 0), name, style);
            }
        }
    }
}

void OwnershipLanes::paintCommits(Canvas& canvas) const {
    constexpr qreal kLeastPitch = 6;
    constexpr qreal kLeastSpacing = 6;
    if (pitch_ < kLeastPitch) {
        return;
    }
    // Ticks closer than they can be told apart are left out.
    std::vector<qreal> lastTick(group_.partitions.size(), -kLeastSpacing);
    QList<QLineF> ticks;
    const EventLog& events = snapshot_.events;
    for (std::size_t index = firstEventFrom(events, scale_.first());
         index < events.size() && events[index].at <= scale_.last(); ++index) {
        const auto* commit = events[index].as<event::Committed>();
        if (commit == nullptr || commit->group != group_.id) {
            continue;
        }
        const qreal x = scale_.x(events[index].at);
        for (const PartitionOffset& offset : commit->offsets) {
            const std::optional<std::size_t> row = group_.indexOfPartition(offset.partition);
            if (row && x - lastTick[*row] >= kLeastSpacing) {
                lastTick[*row] = x;
                const QRectF box = lane(*row);
                ticks.append({x, box.bottom() - (box.height() * 0.25), x, box.bottom()});
            }
        }
    }
    canvas.painter().setPen(QPen(theme::kPaper, 2, Qt::SolidLine, Qt::FlatCap));
    canvas.painter().drawLines(ticks);
}

QString OwnershipLanes::describe(const StateSpan& span) {
    const QString state = toText(nameOf(span.state));
    return isRebalancing(span) ? state
                               : Captions::joined({state, filled(tr("generation %1"), span.generation)});
}

} // namespace lab
