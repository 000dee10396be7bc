#include "gui/views/timeline/timeline_diagram.h"

#include "gui/canvas/reader_strip.h"
#include "models/features/timeline/timeline_marks.h"
#include "models/text/words.h"

#include <QPolygonF>

namespace lab {

namespace {

constexpr qreal kGhostHeight = 46;
constexpr qreal kLowBrokersHeight = 40;
constexpr qreal kBandGap = 8;
constexpr qreal kLeastLagShare = 0.22;

struct LaneHeights {
    qreal brokers = 0;
    qreal leaders = 0;
    qreal transactions = 0;
    qreal readers = 0;
};

LaneHeights fullHeightsOf(const GroupFocus& focus, TimelineStyle style) {
    return {
        .brokers =
            style.hasBrokers ? ClusterLanes::fullHeight(*focus.snapshot, ClusterLanes::Kind::OfBrokers) : 0,
        .leaders =
            style.hasLeaders ? ClusterLanes::fullHeight(*focus.snapshot, ClusterLanes::Kind::OfLeaders) : 0,
        .transactions = style.hasReaders ? TransactionLanes::fullHeight(*focus.snapshot) : 0,
        .readers = style.hasReaders && focus.group != nullptr ? OwnershipLanes::fullHeight(*focus.group) : 0,
    };
}

TimeScale withoutTop(TimeScale scale, qreal height) {
    takeTop(scale.area, height);
    return scale;
}

/// The labels may take a few rows of a low timeline, and more of a high one.
std::size_t markRowsIn(const TimeScale& scale) {
    constexpr qreal kHeightForARow = 75;
    return static_cast<std::size_t>(std::clamp(scale.area.height() / kHeightForARow, 1.0, 8.0));
}

} // namespace

TimelineDiagram::TimelineDiagram(const TimelineScene& scene, const TimeScale& scale, TimelineStyle style)
    : scene_(scene),
      snapshot_(*scene.focus.snapshot),
      group_(scene.focus.group),
      scale_(scale),
      labelWidth_(labelWidth(scene.focus, style)),
      marks_(TimelineMarks::between(snapshot_, group_, scale.first(), scale.last()), scale,
             markRowsIn(scale)),
      belowMarks_(withoutTop(scale, marks_.height())),
      failures_(snapshot_, group_, belowMarks_, style.failureRows),
      brokersScale_(scale),
      leadersScale_(scale),
      transactionsScale_(scale),
      readersScale_(scale),
      ghostScale_(scale),
      lagScale_(scale) {
    const GroupFocus& focus = scene.focus;
    QRectF rest = belowMarks_.area;
    takeTop(rest, failures_.height());
    ghostScale_.area = takeBottom(rest, scene.ghost.snapshot ? std::min(kGhostHeight, rest.height() / 4) : 0)
                           .adjusted(0, 4, 0, -2);
    // The lag gives way if the lanes would lose their names to it, unless they are too many to have names
    // anyway.
    const qreal named = style.hasReaders && group_ != nullptr
                            ? OwnershipLanes::namedHeight(*group_) +
                                  (TransactionLanes::fullHeight(snapshot_) / 2) +
                                  (style.hasBrokers ? kLowBrokersHeight : 0)
                            : 0;
    const bool crowdsLanes =
        named > rest.height() * (1 - kLeastLagShare) - kBandGap && named < 2 * rest.height();
    const bool hasLag = style.hasLag && group_ != nullptr && !crowdsLanes;
    const qreal room = hasLag ? rest.height() * (1 - kLeastLagShare) : rest.height();
    const qreal squeeze = std::min(hasLag ? 1.0 : 1.3, room / std::max(fullHeightOfLanes(focus, style), 1.0));
    const auto takeBand = [&](qreal fullHeight) {
        const QRectF band = takeTop(rest, fullHeight * squeeze);
        takeTop(rest, fullHeight > 0 ? kBandGap * squeeze : 0);
        return band;
    };
    const LaneHeights full = fullHeightsOf(focus, style);
    brokersScale_.area = takeBand(full.brokers);
    leadersScale_.area = takeBand(full.leaders);
    transactionsScale_.area = takeBand(full.transactions);
    readersScale_.area = takeBand(full.readers);
    if (full.readers > 0 && !hasLag) {
        // The readers come last, and the gap after them is of no use.
        readersScale_.area.setBottom(readersScale_.area.bottom() + std::max((kBandGap * squeeze) - 1, 0.0));
    }
    lagScale_.area = hasLag ? rest.adjusted(0, kBandGap, 0, 0) : QRectF();
}

qreal TimelineDiagram::labelWidth(const GroupFocus& focus, TimelineStyle style) {
    const Snapshot& snapshot = *focus.snapshot;
    qreal widest = focus.group != nullptr ? TextStyle().widthOf(toText(focus.group->id)) : 0;
    for (const ReplicatedPartition& partition : snapshot.cluster.partitions) {
        const bool isSmall = isInternal(partition.id.topic);
        if (isSmall ? style.hasLeaders
                    : partition.id.partition + 1 == snapshot.metadata.partitionCount(partition.id.topic)) {
            widest = std::max(
                widest, TextStyle{.size = isSmall ? 11 : 14}.widthOf(snapshot.shortNameOf(partition.id)));
        }
    }
    const bool mayBeSummary = focus.group != nullptr && focus.group->partitions.size() > kMostRowsListed;
    return std::clamp(widest + 16, mayBeSummary ? 146.0 : 96.0, 200.0);
}

qreal TimelineDiagram::fullHeightOfLanes(const GroupFocus& focus, TimelineStyle style) {
    const LaneHeights full = fullHeightsOf(focus, style);
    qreal sum = 0;
    for (const qreal height : {full.brokers, full.leaders, full.transactions, full.readers}) {
        sum += height > 0 ? height + kBandGap : 0;
    }
    return sum;
}

void TimelineDiagram::paint(Canvas& canvas) const {
    if (!brokersScale_.area.isEmpty()) {
        brokers().paint(canvas);
    }
    if (!leadersScale_.area.isEmpty()) {
        leaders().paint(canvas);
    }
    if (!transactionsScale_.area.isEmpty()) {
        transactions().paint(canvas);
    }
    if (!readersScale_.area.isEmpty()) {
        readers().paint(canvas);
    }
    if (!lagScale_.area.isEmpty()) {
        lag().paint(canvas);
    }
    if (snapshot_.realCluster) {
        paintGaps(canvas);
    }
    paintMarks(canvas);
    if (!ghostScale_.area.isEmpty()) {
        paintGhost(canvas);
    }
    if (scene_.playhead) {
        paintPlayhead(canvas, *scene_.playhead);
    }
    failures_.paint(canvas);
}

QString TimelineDiagram::toolTipAt(QPointF point) const {
    constexpr qreal kReach = 4;
    QStringList lines;
    for (const TimelineMark& mark : TimelineMarks::between(
             snapshot_, group_, scale_.timeAt(point.x() - kReach), scale_.timeAt(point.x() + kReach))) {
        lines << filled("%1  %2", Words::clock(mark.at), mark.text);
    }
    if (!lines.isEmpty() || !belowMarks_.area.contains(point)) {
        return lines.join('\n');
    }
    if (ghostScale_.area.contains(point)) {
        return filled(tr("The future that you left at %1. Right-click to bring it back or to forget it."),
                      Words::clock(scene_.forkedAt));
    }
    if (brokersScale_.area.contains(point)) {
        return brokers().toolTipAt(point);
    }
    if (leadersScale_.area.contains(point)) {
        return leaders().toolTipAt(point);
    }
    if (transactionsScale_.area.contains(point)) {
        return transactions().toolTipAt(point);
    }
    if (readersScale_.area.contains(point)) {
        return readers().toolTipAt(point);
    }
    const Instant time = scale_.timeAt(point.x());
    return lagScale_.area.contains(point) ? lag().toolTipAt(time) : failures_.toolTipAt(time);
}

void TimelineDiagram::paintMarks(Canvas& canvas) const {
    const qreal bottom = ghostScale_.area.isEmpty() ? scale_.area.bottom() : ghostScale_.area.top() - 4;
    for (const auto& [mark, label] : marks_.entries()) {
        if (mark.until) {
            const QRectF bar(belowMarks_.area.left(), belowMarks_.area.top() - 3, belowMarks_.area.width(),
                             4);
            canvas.box(scale_.cut(bar, mark.at, *mark.until),
                       mark.isInFuture ? theme::faint() : theme::muted(), 2);
        }
        if (!scale_.shows(mark.at)) {
            continue;
        }
        const qreal x = scale_.x(mark.at);
        const qreal top = label.isEmpty() ? belowMarks_.area.top() - 3 : label.top() + 2;
        const QPen pen(MarkLabels::styleOf(mark).color, 1.2, mark.isInFuture ? Qt::DashLine : Qt::SolidLine,
                       Qt::FlatCap);
        // The line passes behind the group's lane, which has text of its own.
        const qreal gapTop = readersScale_.area.top();
        const qreal gap =
            !readersScale_.area.isEmpty() && !mark.isInFuture ? OwnershipLanes::kStateHeight : 0;
        canvas.line({x, top}, {x, gapTop}, pen);
        canvas.line({x, gapTop + gap}, {x, bottom}, pen);
    }
    marks_.paint(canvas);
}

/// Covers the times when a real cluster was out of reach. The lanes would otherwise claim that nothing
/// changed.
void TimelineDiagram::paintGaps(Canvas& canvas) const {
    for (const auto& [from, to] : snapshot_.realCluster->gaps) {
        const QRectF gap = scale_.cut(belowMarks_.area, from, to);
        canvas.box(gap, theme::backdrop());
        canvas.text(gap, tr("no answer"),
                    {.weight = QFont::DemiBold, .color = theme::trouble(), .align = Qt::AlignHCenter});
    }
}

void TimelineDiagram::paintGhost(Canvas& canvas) const {
    constexpr qreal kPaleness = 0.5;
    const auto& [ghost, group] = scene_.ghost;
    const QRectF& band = ghostScale_.area;
    const QRectF extent = ghostScale_.cut(band, scene_.forkedAt, ghost->now);
    canvas.text(QRectF(band.left() - labelWidth_, band.top(), labelWidth_, band.height()), tr("ghost"),
                {.color = theme::muted()});
    canvas.box(extent, theme::backdrop());
    if (group != nullptr) {
        ReaderStrip(*group, ghost->now, ghostScale_, kPaleness).paint(canvas, scene_.forkedAt);
    }
    canvas.outline(extent, theme::faint(), 0);

    qreal freeFrom = band.left();
    const TextStyle style{.size = 12, .color = theme::muted()};
    for (const TimelineMark& mark : TimelineMarks::between(
             *ghost, group, std::max(scene_.forkedAt, scale_.first()), std::min(ghost->now, scale_.last()))) {
        const qreal x = scale_.x(mark.at);
        const QRectF label(x + 1, band.top(), style.widthOf(mark.text) + 8, 15);
        canvas.line({x, band.top()}, {x, band.bottom()}, QPen(theme::muted(), 1.2));
        if (x >= freeFrom && label.right() <= band.right() && label.bottom() <= band.bottom()) {
            canvas.box(label, theme::paper());
            canvas.text(label.adjusted(3, 0, 0, 0), mark.text, style);
            freeFrom = label.right();
        }
    }
}

/// After a rewind, what has been played beyond the playhead is drawn faded.
void TimelineDiagram::paintPlayhead(Canvas& canvas, Instant time) const {
    constexpr int kVeilOpacity = 140;
    QColor veil = theme::paper();
    veil.setAlpha(kVeilOpacity);
    QRectF lanes = belowMarks_.area;
    takeBottom(lanes, ghostScale_.area.isEmpty() ? 1 : lanes.bottom() - ghostScale_.area.top() + 2);
    if (time < snapshot_.now) {
        canvas.box(scale_.cut(lanes, time, kNever), veil);
    }
    if (!scale_.shows(time)) {
        return;
    }
    const qreal x = scale_.x(time);
    const qreal top = belowMarks_.area.top() + failures_.height() - 4;
    canvas.line({x, top}, {x, scale_.area.bottom()}, QPen(theme::ink(), 2));
    canvas.polygon(QPolygonF({{x - 7, top - 1}, {x + 7, top - 1}, {x, top + 8}}), theme::ink());
}

} // namespace lab
