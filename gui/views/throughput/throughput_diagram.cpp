#include "gui/views/throughput/throughput_diagram.h"

#include "models/text/words.h"

#include <bit>

namespace lab {
namespace {

QColor colorOfSeries(const Snapshot& snapshot, const ThroughputPlot& plot, std::size_t index) {
    const std::optional<NodeId> node = plot.measure == Measure::Received
                                           ? snapshot.names->nodes.find(plot.series[index].name)
                                           : std::nullopt;
    for (const GroupView& group : snapshot.groups) {
        if (const std::optional<ConsumerIndex> consumer =
                node ? group.indexOfConsumer(*node) : std::nullopt) {
            return theme::consumerColor(group.colorOf(*consumer));
        }
    }
    return theme::seriesColor(index);
}

/// The shortest step that is round on a clock, and that leaves room between the labels.
Duration timeStepFor(const TimeScale& scale) {
    constexpr qreal kLeastSpacing = 52;
    const double least = scale.lastSecond * kLeastSpacing / scale.area.width();
    for (const int seconds : {5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600}) {
        if (seconds >= least) {
            return std::chrono::seconds(seconds);
        }
    }
    return std::chrono::ceil<std::chrono::hours>(std::chrono::duration<double>(least * 1.3));
}

const char* nameOfPanel(Measure measure) {
    constexpr std::array kNames{std::pair(Measure::In, "in"), std::pair(Measure::Stored, "stored"),
                                std::pair(Measure::Out, "out"), std::pair(Measure::Sent, "sent"),
                                std::pair(Measure::Received, "received")};
    return std::ranges::find(kNames, measure, &decltype(kNames)::value_type::first)->second;
}

std::vector<double> sumOf(const ThroughputPlot& plot) {
    std::vector<double> sum(plot.times.size());
    for (const ThroughputPlot::Series& series : plot.series) {
        std::ranges::transform(sum, series.values, sum.begin(), std::plus());
    }
    return sum;
}

/// The number of steps on the axis of values.
int stepsIn(const QRectF& area) {
    constexpr qreal kLeastSpacing = 24;
    return std::clamp(static_cast<int>(area.height() / kLeastSpacing), 1, 5);
}

/// It lies over the graphs, so that a value can be read off anywhere.
void paintGrid(Canvas& canvas, const QRectF& area) {
    QColor color = theme::faint();
    color.setAlphaF(0.45F);
    for (int line = 0; line <= stepsIn(area); ++line) {
        const qreal y = area.bottom() - (line * area.height() / stepsIn(area));
        canvas.line({area.left(), y}, {area.right(), y}, QPen(line == 0 ? theme::faint() : color, 0.8));
    }
}

} // namespace

void ThroughputDiagram::paint(Canvas& canvas, QRectF area) const {
    constexpr qreal kGap = 26;
    const QString unit = unit_ == TrafficUnit::Records ? tr("records") : tr("bytes");
    const auto next = [](QRectF& row, qreal pitch) {
        return takeLeft(row, pitch).adjusted(0, 0, -kGap, 0);
    };
    QRectF topics = takeTop(area, area.height() / 2);
    const qreal third = (area.width() + kGap) / 3;
    paintPanel(canvas, next(topics, third), Measure::In,
               {filled(tr("Into topics, %1 a second"), unit), filled(tr("In, %1 a second"), unit)});
    paintPanel(canvas, next(topics, third), Measure::Stored,
               {filled(tr("Stored by leaders, %1"), unit), filled(tr("Stored, %1"), unit)});
    paintPanel(canvas, next(topics, third), Measure::Out,
               {filled(tr("Out of topics, %1 a second"), unit), filled(tr("Out, %1 a second"), unit)});
    paintPanel(canvas, next(area, third), Measure::Sent,
               {filled(tr("Sent by producers, %1 a second"), unit), filled(tr("Sent, %1 a second"), unit)});
    paintPanel(
        canvas, area, Measure::Received,
        {filled(tr("Received by consumers, %1 a second"), unit), filled(tr("Received, %1 a second"), unit)});
}

void ThroughputDiagram::paintPanel(Canvas& canvas, QRectF area, Measure measure, QStringList titles) const {
    const ThroughputPlot plot = ThroughputPlot::of(snapshot_, measure, unit_);
    if (plot.outOf) {
        for (QString& title : titles) {
            title = filled(tr("%1 (only %2 of %3)"), title, plot.series.size(), *plot.outOf);
        }
    }
    canvas.mark(nameOfPanel(measure), area.adjusted(-4, 2, 6, -10));
    const TextStyle titleStyle{.size = 15, .weight = QFont::DemiBold};
    canvas.textIfItFits(takeTop(area, 26), titles, titleStyle.fittedTo(titles.front(), area.width(), 13));
    paintLegend(canvas, takeTop(area, 20), plot, measure);

    const TimeScale scale{area.adjusted(unit_ == TrafficUnit::Bytes ? 62 : 44, 12, 0, -30), 0,
                          std::max(toSeconds(snapshot_.now), 30.0)};
    std::vector<double> tops = sumOf(plot);
    const double top = paintAxes(canvas, scale, tops.empty() ? 0 : std::ranges::max(tops));
    // The series are stacked. Each reaches down to the axis, so they are painted from the highest.
    std::vector<QList<QLineF>> edges(plot.series.size());
    for (std::size_t layer = tops.empty() ? 0 : plot.series.size(); layer > 0; --layer) {
        QPolygonF outline{{scale.x(kStart), scale.area.bottom()}};
        for (std::size_t index = 0; index < tops.size(); ++index) {
            const qreal y = scale.area.bottom() - (scale.area.height() * tops[index] / top);
            if (measure != Measure::Stored) {
                // A rate holds for the whole step that it was measured over.
                outline << QPointF(outline.back().x(), y);
            }
            outline << QPointF(scale.x(plot.times[index]), y);
            tops[index] -= plot.series[layer - 1].values[index];
        }
        outline << QPointF(outline.back().x(), scale.area.bottom());
        canvas.graph(outline, theme::paled(colorOfSeries(snapshot_, plot, layer - 1), 0.68));
        for (qsizetype corner = 2; corner + 1 < outline.size(); ++corner) {
            edges[layer - 1].append({outline[corner - 1], outline[corner]});
        }
    }
    paintGrid(canvas, scale.area);
    // A series that is 0 lies on the one below it, which must stay visible.
    for (std::size_t layer = edges.size(); layer > 0; --layer) {
        canvas.lines(edges[layer - 1], QPen(colorOfSeries(snapshot_, plot, layer - 1), 1.8));
    }
}

void ThroughputDiagram::paintLegend(Canvas& canvas, QRectF area, const ThroughputPlot& plot,
                                    Measure measure) const {
    constexpr qreal kSwatchRoom = 17;
    constexpr qreal kRoomForTheRest = 64;
    const TextStyle style{.size = 13, .color = theme::muted(), .elide = Qt::ElideMiddle};
    canvas.text(area, plot.series.empty() ? tr("none") : QString(), style);
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        const QString text =
            filled(tr("%1: %2"),
                   (measure <= Measure::Out ? snapshot_.shortTopics.of(plot.series[index].name)
                                            : toText(plot.series[index].name)),
                   amount(plot.series[index].total));
        const qreal reserve = index + 1 < plot.series.size() ? kRoomForTheRest : 0;
        if (index > 0 && kSwatchRoom + style.widthOf(text) + reserve > area.width()) {
            canvas.text(area, filled(tr("%1 more"), plot.series.size() - index), style);
            return;
        }
        canvas.box(takeLeft(area, kSwatchRoom).adjusted(0, 4, -5, -4), colorOfSeries(snapshot_, plot, index),
                   3);
        takeLeft(area, canvas.text(area.adjusted(0, 0, -reserve, 0), text, style) + 12);
    }
}

double ThroughputDiagram::paintAxes(Canvas& canvas, const TimeScale& scale, double peak) const {
    const QRectF& area = scale.area;
    const int steps = stepsIn(area);
    // A steady rate must not lie on the top edge, where it would fill the plot.
    const auto least = static_cast<std::int64_t>(std::ceil(peak * 1.15 / steps));
    // An axis of bytes steps by a power of two, which gives round sizes.
    std::int64_t step = std::max<std::int64_t>(least, 1);
    if (unit_ == TrafficUnit::Bytes) {
        step = static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(step)));
    } else if (step > 4) {
        step = roundStep(step);
    }
    TextStyle style{.size = 12, .color = theme::muted(), .align = Qt::AlignRight};
    for (int line = 0; line <= steps; ++line) {
        const qreal y = area.bottom() - (line * area.height() / steps);
        canvas.text(QRectF(area.left() - 76, y - 8, 70, 16), amount(line * step), style);
    }
    style.align = Qt::AlignHCenter;
    for (Instant time = kStart; time <= scale.last(); time += timeStepFor(scale)) {
        const qreal x = scale.x(time);
        canvas.line({x, area.bottom()}, {x, area.bottom() + 3}, QPen(theme::faint()));
        const qreal width = style.widthOf(toText(time));
        canvas.text(QRectF(std::min(x - (width / 2), area.right() - width), area.bottom() + 5, width, 16),
                    toText(time), style);
    }
    return static_cast<double>(steps * step);
}

QString ThroughputDiagram::amount(std::int64_t value) const {
    return unit_ == TrafficUnit::Records ? toText(value) : Words::bytes(value);
}

} // namespace lab
