#include "gui/views/timeline/ownership_lanes.h"

#include "gui/views/timeline/lane_names.h"
#include "models/story/captions.h"

#include <cmath>
#include <numeric>

namespace lab {

namespace {

constexpr qreal kStateGap = 5;
constexpr qreal kFullPitch = 28;
/// Thinner lanes would blur into stripes, so they are gathered by their first reader.
constexpr qreal kLeastPitchInOrder = 4;
/// Lanes thinner than this have no commit ticks.
constexpr qreal kLeastTickedPitch = 8;
/// A rebalance of a few milliseconds must still be visible.
constexpr qreal kNarrowestSpan = 2.5;

/// A span ends where the next one starts, and the last span ends at `now`.
template <typename Span>
Instant endOf(const std::vector<Span>& spans, std::size_t index, Instant now) {
    return index + 1 < spans.size() ? spans[index + 1].from : now;
}

template <typename Span>
std::optional<std::size_t> spanAt(const std::vector<Span>& spans, Instant time) {
    const auto after = std::ranges::upper_bound(spans, time, {}, &Span::from);
    return after == spans.begin() ? std::nullopt : std::optional<std::size_t>(after - spans.begin() - 1);
}

/// Whether a span is long enough to name a lane after its reader. Under KIP-848 the first member holds every
/// partition for a moment, which should not count.
bool isLasting(const std::vector<ReaderSpan>& spans, std::size_t index) {
    return index + 1 == spans.size() || spans[index + 1].from - spans[index].from > std::chrono::seconds(1);
}

/// How many members of a share group have one partition when all are there, up to the most that get room for
/// their names.
qreal stripesOfLane(const GroupView& group) {
    constexpr qreal kMostNamed = 6;
    const qreal each = std::ceil(static_cast<qreal>(group.consumers.size()) /
                                 std::max<qreal>(static_cast<qreal>(group.partitions.size()), 1));
    return group.isShare() ? std::clamp(each, 1.0, kMostNamed) : 1;
}

QRectF widened(QRectF box, qreal edge) {
    box.setLeft(std::max(edge, std::min(box.left(), box.right() - kNarrowestSpan)));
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
             std::max<qreal>(1, static_cast<qreal>(group.partitions.size()))) {
    orderLanes();
}

qreal OwnershipLanes::fullHeight(const GroupView& group) {
    constexpr qreal kSummaryHeight = 90;
    return kStateHeight + kStateGap +
           (group.partitions.size() > kMostLanes ? kSummaryHeight
                                                 : kFullPitch * static_cast<qreal>(group.partitions.size()) *
                                                       std::max(stripesOfLane(group) * 0.65, 1.0));
}

qreal OwnershipLanes::namedHeight(const GroupView& group) {
    return kStateHeight + kStateGap +
           ((leastNamedPitch() + 1) * static_cast<qreal>(group.partitions.size()) * stripesOfLane(group));
}

void OwnershipLanes::paint(Canvas& canvas) const {
    paintLabel(canvas, stateLane_, toText(group_.id));
    paintStates(canvas);
    const ReaderStrip strip = this->strip();
    if (strip.isSummary()) {
        strip.paint(canvas);
        const QRectF band(lane(0).topLeft(), scale_.area.bottomRight());
        paintLabel(canvas, band.translated(0, -8), Words::partitions(std::ssize(group_.partitions)));
        paintLabel(canvas, band.translated(0, 8), tr("red: the share unread"));
        return;
    }
    for (std::size_t index = 0; index < group_.partitions.size(); ++index) {
        if (const std::vector<ReaderSpan>* spans = spansOf(index)) {
            strip.paintLane(canvas, lane(index), *spans);
        }
    }
    paintCommits(canvas);
    QRegion names;
    for (std::size_t index = 0; index < group_.partitions.size(); ++index) {
        if (const std::vector<ReaderSpan>* spans = spansOf(index)) {
            paintReaderNames(canvas, index, *spans, names);
        }
    }
    const QRectF labels(stateLane_.left() - labelWidth_, lane(0).top(), labelWidth_,
                        pitch_ * static_cast<qreal>(group_.partitions.size()));
    const auto namesOf = [this](std::size_t first, std::size_t end) {
        Partitions partitions;
        for (std::size_t index = first; index < end; ++index) {
            partitions.push_back(group_.partitions[partitionInLane_[index]].id);
        }
        return namesOfLanes(snapshot_, partitions);
    };
    paintLaneNames(canvas, labels, group_.partitions.size(), namesOf, bandEnds());
}

/// The names stand beside the start of the run, so the bands are those of the first readers.
std::vector<std::size_t> OwnershipLanes::bandEnds() const {
    std::vector<std::size_t> ends;
    for (std::size_t end = 1; end <= partitionInLane_.size(); ++end) {
        if (end == partitionInLane_.size() || firstReaderOf(end) != firstReaderOf(end - 1)) {
            ends.push_back(end);
        }
    }
    return ends;
}

ConsumerIndex OwnershipLanes::firstReaderOf(std::size_t index) const {
    const std::vector<ReaderSpan>* spans = spansOf(index);
    for (std::size_t at = 0; spans != nullptr && at < spans->size(); ++at) {
        if ((*spans)[at].reader && isLasting(*spans, at)) {
            return *(*spans)[at].reader;
        }
    }
    return group_.consumers.size();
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
    if (strip().isSummary()) {
        const auto isUnread = [&](const PartitionView& partition) {
            const auto lane = group_.history.lanes.find(partition.id);
            const std::optional<std::size_t> index =
                lane != group_.history.lanes.end() ? spanAt(lane->second, time) : std::nullopt;
            return !index || !lane->second[*index].reader;
        };
        return filled(tr("At %1 nobody reads %2"), Words::clock(time),
                      Words::partitions(std::ranges::count_if(group_.partitions, isUnread)));
    }
    const auto row = static_cast<std::size_t>((point.y() - lane(0).top()) / pitch_);
    const std::vector<ReaderSpan>* spans = spansOf(row);
    const std::optional<std::size_t> index = spans != nullptr ? spanAt(*spans, time) : std::nullopt;
    if (!index) {
        return {};
    }
    const std::vector<ConsumerIndex> readers = (*spans)[*index].readers();
    return during(*spans, *index,
                  !readers.empty() ? filled(tr("%1 is read by %2"), nameOfLane(row), group_.listOf(readers))
                                   : filled(tr("Nobody reads %1"), nameOfLane(row)));
}

/// Thin lanes in their natural order would be a blur of stripes, so they are sorted by their first reader.
void OwnershipLanes::orderLanes() {
    partitionInLane_.resize(group_.partitions.size());
    std::iota(partitionInLane_.begin(), partitionInLane_.end(), 0);
    laneOfPartition_ = partitionInLane_;
    if (pitch_ >= kLeastPitchInOrder || strip().isSummary()) {
        return;
    }
    std::vector<ConsumerIndex> firstReaders;
    firstReaders.reserve(partitionInLane_.size());
    for (std::size_t index = 0; index < partitionInLane_.size(); ++index) {
        firstReaders.push_back(firstReaderOf(index));
    }
    std::ranges::stable_sort(partitionInLane_, {},
                             [&](std::size_t partition) { return firstReaders[partition]; });
    for (std::size_t index = 0; index < partitionInLane_.size(); ++index) {
        laneOfPartition_[partitionInLane_[index]] = index;
    }
}

const std::vector<ReaderSpan>* OwnershipLanes::spansOf(std::size_t index) const {
    const auto& lanes = group_.history.lanes;
    const auto found = index < partitionInLane_.size()
                           ? lanes.find(group_.partitions[partitionInLane_[index]].id)
                           : lanes.end();
    return found == lanes.end() ? nullptr : &found->second;
}

QString OwnershipLanes::nameOfLane(std::size_t index) const {
    return toText(snapshot_.names->partition(group_.partitions[partitionInLane_[index]].id));
}

ReaderStrip OwnershipLanes::strip() const {
    return {group_,
            snapshot_.now,
            {QRectF(lane(0).topLeft(), scale_.area.bottomRight()), scale_.firstSecond, scale_.lastSecond}};
}

QRectF OwnershipLanes::lane(std::size_t index) const {
    const qreal top = stateLane_.bottom() + kStateGap + (static_cast<qreal>(index) * pitch_);
    return {stateLane_.left(), top, stateLane_.width(),
            pitch_ >= leastNamedPitch() ? pitch_ * 0.85 : pitch_ + 0.6};
}

void OwnershipLanes::paintLabel(Canvas& canvas, const QRectF& lane, const QString& text) const {
    canvas.text(QRectF(lane.left() - labelWidth_, lane.top(), labelWidth_ - 8, lane.height()), text,
                {.size = 13, .color = theme::muted(), .elide = Qt::ElideMiddle});
}

void OwnershipLanes::paintStates(Canvas& canvas) const {
    const std::vector<StateSpan>& spans = group_.history.states;
    for (std::size_t index = spanAt(spans, scale_.first()).value_or(0);
         index < spans.size() && spans[index].from < scale_.last(); ++index) {
        const StateSpan& span = spans[index];
        const QRectF box = scale_.cut(stateLane_, span.from, endOf(spans, index, snapshot_.now));
        canvas.box(isRebalancing(span.state) ? widened(box, stateLane_.left()) : box,
                   isRebalancing(span.state) ? theme::rebalancing() : theme::backdrop());
        const TextStyle style{.size = 13, .color = isRebalancing(span.state) ? theme::ink() : theme::muted()};
        const QString brief = isRebalancing(span.state) ? tr("rebalance") : toText(nameOf(span.state));
        for (const QString& text : {describe(span), brief}) {
            if (style.widthOf(text) + 10 <= box.width()) {
                canvas.text(box.adjusted(6, 0, 0, 0), text, style);
                break;
            }
        }
    }
}

/// A lane that is too thin for its reader's name shares the name with the neighbouring lanes that the reader
/// got at the same time.
void OwnershipLanes::paintReaderNames(Canvas& canvas, std::size_t index, const std::vector<ReaderSpan>& spans,
                                      QRegion& taken) const {
    const bool isShared = pitch_ < leastNamedPitch();
    for (std::size_t at = spanAt(spans, scale_.first()).value_or(0);
         at < spans.size() && spans[at].from < scale_.last(); ++at) {
        const ReaderSpan& span = spans[at];
        if (!span.reader || (isShared && index > 0 && startsAlike(index - 1, span))) {
            continue;
        }
        QRectF box = scale_.cut(lane(index), span.from, endOf(spans, at, snapshot_.now));
        for (std::size_t next = index + 1; isShared && startsAlike(next, span); ++next) {
            box.setBottom(lane(next).bottom());
        }
        for (const auto& [reader, stripe] : ReaderStrip::stripesOf(span, box)) {
            paintReaderName(canvas, stripe, reader, span.protocol, taken);
        }
    }
}

void OwnershipLanes::paintReaderName(Canvas& canvas, const QRectF& box, ConsumerIndex reader,
                                     GroupType protocol, QRegion& taken) const {
    const TextStyle style{.size = box.height() >= 14 ? 13 : 11,
                          .weight = QFont::DemiBold,
                          .color = theme::textOn(theme::consumerColor(group_.colorOf(reader)))};
    QString name = group_.shortNameOf(reader);
    if (const QString marked = Captions::joined({name, Captions::protocol(protocol)});
        group_.history.hasMixedProtocols() && style.widthOf(marked) + 10 <= box.width()) {
        name = marked;
    }
    const QRect letters = QRectF(box.left(), box.center().y() - (style.pixelSize() * 0.4),
                                 style.widthOf(name) + 10, style.pixelSize() * 0.8)
                              .toRect();
    if (box.height() >= leastNamedPitch() * 0.85 - 0.1 && letters.width() <= box.width() &&
        !taken.intersects(letters)) {
        taken += letters;
        canvas.text(box.adjusted(5, 0, 0, 0), name, style);
    }
}

bool OwnershipLanes::startsAlike(std::size_t index, const ReaderSpan& span) const {
    // A reader may need a moment to find one partition's leader.
    constexpr Duration kMoment{500};
    const std::vector<ReaderSpan>* spans = spansOf(index);
    const std::optional<std::size_t> at =
        spans != nullptr ? spanAt(*spans, span.from + kMoment) : std::nullopt;
    return at && (*spans)[*at].from >= span.from - kMoment && (*spans)[*at].reader == span.reader &&
           span.others.empty() && (*spans)[*at].others.empty() && isLasting(*spans, *at);
}

void OwnershipLanes::paintCommits(Canvas& canvas) const {

    constexpr qreal kLeastSpacing = 6;
    if (pitch_ < kLeastTickedPitch) {
        return;
    }
    // Ticks that are too close to tell apart are left out.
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
                const QRectF box = lane(laneOfPartition_[*row]);
                ticks.append({x, box.bottom() - (box.height() * 0.25), x, box.bottom()});
            }
        }
    }
    canvas.lines(ticks, QPen(theme::paper(), 2, Qt::SolidLine, Qt::FlatCap));
}

QString OwnershipLanes::describe(const StateSpan& span) const {
    const QString state = toText(nameOf(span.state));
    return isRebalancing(span.state) || span.generation == kNoGeneration
               ? state
               : Captions::joined({state, Captions::generation(span.type, span.generation)});
}

} // namespace lab
