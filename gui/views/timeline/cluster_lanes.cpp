#include "gui/views/timeline/cluster_lanes.h"

#include "gui/views/timeline/lane_names.h"
#include "models/story/captions.h"
#include "models/story/cluster_captions.h"
#include "models/text/words.h"

namespace lab {
namespace {

/// More lanes would be too thin to see.
constexpr std::size_t kMostClusterLanes = 48;

std::size_t laneCount(const Snapshot& snapshot, ClusterLanes::Kind kind) {
    const ClusterView& cluster = snapshot.cluster;
    return std::min(kind == ClusterLanes::Kind::OfBrokers ? cluster.brokers.size()
                                                          : cluster.partitions.size(),
                    kMostClusterLanes);
}

/// Writes the first of the texts that fits, if any does. Red text lies on hatching, so it gets a plain
/// background.
void writeInLane(Canvas& canvas, const QRectF& box, const QStringList& texts, QColor color) {
    const TextStyle style{
        .size = std::clamp(qRound(box.height()) - 1, 10, 13), .weight = QFont::DemiBold, .color = color};
    const auto fitting = std::ranges::find_if(
        texts, [&](const QString& text) { return style.widthOf(text) + 10 <= box.width(); });
    if (fitting == texts.end() || box.height() < style.pixelSize() * 0.85) {
        return;
    }
    if (color == theme::trouble()) {
        canvas.box(QRectF(box.topLeft(), QSizeF(style.widthOf(*fitting) + 10, box.height())),
                   theme::troubleTint());
    }
    canvas.text(box.adjusted(5, 0, 0, 0), *fitting, style);
}

} // namespace

ClusterLanes::ClusterLanes(const Snapshot& snapshot, Kind kind, const TimeScale& scale, qreal labelWidth)
    : snapshot_(snapshot),
      kind_(kind),
      scale_(scale),
      labelWidth_(labelWidth),
      count_(laneCount(snapshot, kind)),
      pitch_(scale.area.height() / std::max<qreal>(1, static_cast<qreal>(count_))) {}

qreal ClusterLanes::fullHeight(const Snapshot& snapshot, Kind kind) {
    return static_cast<qreal>(laneCount(snapshot, kind)) * (kind == Kind::OfBrokers ? 24 : 29);
}

void ClusterLanes::paint(Canvas& canvas) const {
    const QRectF names(scale_.area.left() - labelWidth_, scale_.area.top(), labelWidth_,
                       scale_.area.height());
    paintLaneNames(canvas, names, count_,
                   [this](std::size_t first, std::size_t end) { return namesOf(first, end); });
    for (std::size_t index = 0; index < count_; ++index) {
        const QRectF box = lane(index);
        if (kind_ == Kind::OfBrokers) {
            for (const auto& [from, to, state] :
                 brokerLaneOf(snapshot_, snapshot_.cluster.brokers[index].id)) {
                paintBroker(canvas, scale_.cut(box, from, to), snapshot_.cluster.brokers[index].id, state);
            }
        } else {
            for (const auto& [from, to, state] :
                 leaderLaneOf(snapshot_, snapshot_.cluster.partitions[index].id)) {
                paintLeader(canvas, scale_.cut(box, from, to), state);
            }
        }
    }
}

QString ClusterLanes::toolTipAt(QPointF point) const {
    const auto index = static_cast<std::size_t>((point.y() - scale_.area.top()) / pitch_);
    const Instant time = scale_.timeAt(point.x());
    const auto describeIn = [&](const auto& stretches) {
        const auto found = std::ranges::find_if(
            stretches, [time](const auto& stretch) { return stretch.from <= time && time < stretch.to; });
        return found == stretches.end()
                   ? QString()
                   : filled(tr("%1: %2\nfrom %3 to %4"), nameOfLane(index), describe(found->state),
                            Words::clock(found->from), Words::clock(found->to));
    };
    if (index >= count_) {
        return {};
    }
    return kind_ == Kind::OfBrokers
               ? describeIn(brokerLaneOf(snapshot_, snapshot_.cluster.brokers[index].id))
               : describeIn(leaderLaneOf(snapshot_, snapshot_.cluster.partitions[index].id));
}

QRectF ClusterLanes::lane(std::size_t index) const {
    return {scale_.area.left(), scale_.area.top() + (static_cast<qreal>(index) * pitch_), scale_.area.width(),
            pitch_ * 0.88};
}

QString ClusterLanes::nameOfLane(std::size_t index) const {
    return kind_ == Kind::OfBrokers ? toText(brokerName(snapshot_.cluster.brokers[index].id))
                                    : snapshot_.shortNameOf(snapshot_.cluster.partitions[index].id);
}

QStringList ClusterLanes::namesOf(std::size_t first, std::size_t end) const {
    if (kind_ == Kind::OfBrokers) {
        const QString name = nameOfLane(first);
        return {end - first == 1 ? name : filled("%1..%2", name, snapshot_.cluster.brokers[end - 1].id)};
    }
    Partitions partitions;
    for (std::size_t index = first; index < end; ++index) {
        partitions.push_back(snapshot_.cluster.partitions[index].id);
    }
    return namesOfLanes(snapshot_, partitions);
}

void ClusterLanes::paintBroker(Canvas& canvas, const QRectF& box, BrokerId broker,
                               const BrokerLaneState& state) {
    const BrokerCondition& condition = state.condition;
    const QStringList texts{describe(state), ClusterCaptions::condition(condition)};
    if (condition.status == BrokerStatus::Fenced) {
        canvas.box(box, theme::backdrop());
        writeInLane(canvas, box, texts, theme::muted());
    } else if (!condition.isRunning() || condition.isCutOff) {
        canvas.hatch(box);
        writeInLane(canvas, box, texts, theme::trouble());
    } else if (!condition.cutFrom.empty()) {
        canvas.box(box, theme::paled(theme::brokerColor(broker), 0.6));
        writeInLane(canvas, box, texts, theme::ink());
    } else {
        canvas.box(box, theme::brokerColor(broker));
        writeInLane(canvas, box, texts, theme::textOn(theme::brokerColor(broker)));
    }
}

/// A thin strip under the leader's bar shows the ISR: it is red while a replica is out of sync.
void ClusterLanes::paintLeader(Canvas& canvas, QRectF box, const LeaderLaneState& state) {
    canvas.box(takeBottom(box, box.height() * 0.2),
               state.isr.size() < state.replicas.size() ? theme::troubleHatch() : theme::rule());
    const QString brief = state.leader ? filled(tr("B%1"), *state.leader) : tr("none");
    if (state.isServed) {
        canvas.box(box, theme::brokerColor(*state.leader));
        writeInLane(canvas, box, {describe(state), brief}, theme::textOn(theme::brokerColor(*state.leader)));
    } else {
        canvas.hatch(box);
        const QString waits =
            !state.leader && !state.elr.empty() ? filled(tr("ELR %1"), Words::brokerList(state.elr)) : brief;
        writeInLane(canvas, box, {describe(state), waits, brief}, theme::trouble());
    }
}

QString ClusterLanes::describe(const BrokerLaneState& state) {
    QStringList parts{ClusterCaptions::condition(state.condition)};
    if (state.isController) {
        parts << tr("controller");
    }
    return Captions::joined(parts);
}

QString ClusterLanes::describe(const LeaderLaneState& state) {
    if (state.leader && !state.isServed) {
        return filled(tr("B%1 is down"), *state.leader);
    }
    QStringList parts{state.leader ? filled(tr("B%1"), *state.leader) : tr("no leader"),
                      filled(tr("ISR %1"), Words::brokerList(state.isr))};
    if (!state.elr.empty()) {
        parts << filled(tr("ELR %1"), Words::brokerList(state.elr));
    }
    return Captions::joined(parts);
}

} // namespace lab
