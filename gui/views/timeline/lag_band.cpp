#include "gui/views/timeline/lag_band.h"

#include "models/text/words.h"

#include <QPolygonF>

namespace lab {

namespace {

constexpr qreal kLeastGridSpacing = 46;
constexpr std::int64_t kLowestTop = 10;

} // namespace

LagBand::LagBand(const GroupView& group, const TimeScale& scale, qreal labelWidth)
    : group_(group), scale_(scale), labelWidth_(labelWidth) {
    const GroupHistory& history = group.history;
    std::int64_t peak = kLowestTop;
    std::size_t index =
        history.lag.partitionPoint([&](const LagSample& sample) { return sample.at < scale.first(); });
    for (; index < history.lag.size() && history.lag[index].at <= scale.last(); ++index) {
        samples_.push_back(&history.lag[index]);
        peak = std::max(peak, samples_.back()->total());
    }
    const auto steps = static_cast<std::int64_t>(std::max(1.0, scale.area.height() / kLeastGridSpacing));
    step_ = roundStep((peak + steps - 1) / steps);
    top_ = (peak + step_ - 1) / step_ * step_;
}

void LagBand::paint(Canvas& canvas) const {
    paintScale(canvas);
    if (samples_.empty()) {
        return;
    }
    // Each layer reaches down to the axis, so they are painted from the highest.
    std::vector<std::int64_t> tops;
    tops.reserve(samples_.size());
    for (const LagSample* sample : samples_) {
        tops.push_back(sample->total());
    }
    const LagSample& latest = *samples_.back();
    for (std::size_t layer = latest.read.size(); layer > 0; --layer) {
        paintLayer(canvas, tops,
                   latest.isByConsumer ? theme::consumerColor(group_.colorOf(layer - 1)) : theme::faint(),
                   Qt::transparent);
        for (std::size_t index = 0; index < tops.size(); ++index) {
            // An earlier sample lacks the real consumers that have joined since.
            const LagSample& sample = *samples_[index];
            if (!latest.isByConsumer) {
                tops[index] = sample.unread;
            } else if (layer <= sample.read.size()) {
                tops[index] -= sample.read[layer - 1];
            }
        }
    }
    paintLayer(canvas, tops, theme::troubleTint(), theme::trouble());
}

QString LagBand::toolTipAt(Instant time) const {
    const auto found = std::ranges::lower_bound(samples_, time, {}, &LagSample::at);
    if (found == samples_.end() || time < samples_.front()->at) {
        return {};
    }
    const LagSample& sample = **found;
    return filled(tr("Lag at %1: %2\n%3 on partitions that nobody reads"), Words::clock(sample.at),
                  Words::records(sample.total()), sample.unread);
}

qreal LagBand::y(std::int64_t lag) const {
    return scale_.area.bottom() - (scale_.area.height() * static_cast<qreal>(lag) / static_cast<qreal>(top_));
}

void LagBand::paintScale(Canvas& canvas) const {
    const QRectF& area = scale_.area;
    const QRectF labels(area.left() - labelWidth_, area.top(), labelWidth_ - 8, area.height());
    canvas.text(labels, tr("lag"), {.color = theme::muted()});
    for (std::int64_t lag = step_; lag <= top_; lag += step_) {
        canvas.box(QRectF(area.left(), y(lag) - 0.5, area.width(), 1), theme::backdrop());
        canvas.text(QRectF(labels.left(), y(lag) - 6, labels.width(), 16), toText(lag),
                    {.size = 12, .color = theme::muted(), .align = Qt::AlignRight});
    }
}

void LagBand::paintLayer(Canvas& canvas, const std::vector<std::int64_t>& tops, QColor fill,
                         QColor edge) const {
    QPolygonF outline{{scale_.x(samples_.front()->at), y(0)}};
    QList<QLineF> edges;
    for (std::size_t index = 0; index < tops.size(); ++index) {
        const QPointF point(scale_.x(samples_[index]->at), y(tops[index]));
        if (index > 0 && (tops[index] > 0 || tops[index - 1] > 0)) {
            edges.append({outline.back(), point});
        }
        outline << point;
    }
    outline << QPointF(outline.back().x(), y(0));
    canvas.graph(outline, fill);
    if (edge != Qt::transparent) {
        canvas.lines(edges, QPen(edge, 1.5, Qt::SolidLine, Qt::RoundCap));
    }
}

} // namespace lab
