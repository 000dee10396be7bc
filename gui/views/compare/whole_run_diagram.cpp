#include "gui/views/compare/whole_run_diagram.h"

#include "gui/canvas/time_labels.h"
#include "models/compare/comparison_report.h"
#include "models/text/words.h"

#include <QFont>
#include <QPainterPath>
#include <QPointF>
#include <QPolygonF>
#include <QStringList>

#include <algorithm>
#include <array>
#include <ranges>

namespace lab {

namespace {

constexpr qreal kWholeRunRowHeight = 28;
constexpr qreal kLeastCurvesHeight = 170;

} // namespace

QString WholeRunDiagram::titleOf(LagMeasure measure) {
    // In the order of LagMeasure.
    const std::array titles{tr("Lag by commit, in records"), tr("Lag by position: records not yet processed"),
                            tr("Lag in seconds: the wait of the oldest record")};
    return titles.at(static_cast<std::size_t>(measure));
}

qreal WholeRunDiagram::leastHeight() const {
    return kLeastCurvesHeight + tableHeight();
}

void WholeRunDiagram::paint(Canvas& canvas, QRectF area) const {
    paintTable(canvas, takeBottom(area, tableHeight()));
    paintCurves(canvas, area);
}

std::int64_t WholeRunDiagram::valueOf(const LagSample& sample) const {
    if (measure_ == LagMeasure::ByCommit) {
        return sample.total();
    }
    return measure_ == LagMeasure::ByPosition ? sample.unprocessed : sample.longestWait.count();
}

void WholeRunDiagram::paintCurves(Canvas& canvas, QRectF area) const {
    constexpr std::int64_t kGridLines = 4;
    const bool isTime = measure_ == LagMeasure::InSeconds;
    std::int64_t peak = isTime ? 2000 : 1;
    for (const RowOutcome& outcome : group_.outcomes) {
        for (const LagSample& sample : outcome.figures->run.group->history.lag) {
            peak = sample.at >= comparison_.since ? std::max(peak, valueOf(sample)) : peak;
        }
    }
    const std::int64_t step = roundStep((peak + kGridLines - 1) / kGridLines);

    const TextStyle label{.size = 13, .color = theme::muted(), .align = Qt::AlignRight};
    canvas.text(takeTop(area, 24), titleOf(measure_),
                {.size = 14, .weight = QFont::DemiBold, .color = theme::muted()});
    const QRectF labels = takeLeft(area, 64);
    const QRectF axis = takeBottom(area, 26);
    const TimeScale scale{area.adjusted(0, 8, -16, 0), toSeconds(comparison_.since),
                          std::max(toSeconds(comparison_.at), toSeconds(comparison_.since) + 1)};
    for (std::int64_t line = 0; line <= kGridLines; ++line) {
        const qreal y = scale.area.bottom() - (scale.area.height() * static_cast<qreal>(line) / kGridLines);
        canvas.line({scale.area.left(), y}, {scale.area.right(), y}, QPen(theme::rule()));
        canvas.text(QRectF(labels.left(), y - 9, labels.width() - 8, 18),
                    isTime ? filled(tr("%1 s"), QString::number(toSeconds(Duration(line * step))))
                           : toText(line * step),
                    label);
    }
    paintTimeLabels(canvas, scale, axis.top(), [](Instant time) { return toText(time); });
    for (std::size_t row = 0; row < group_.outcomes.size(); ++row) {
        paintCurve(canvas, scale, row, step * kGridLines);
    }
}

/// Of the samples within a few pixels, only the highest is drawn, so that commits do not blur the curve.
void WholeRunDiagram::paintCurve(Canvas& canvas, const TimeScale& scale, std::size_t row,
                                 std::int64_t top) const {
    constexpr qreal kPixelsForAPoint = 3;
    QPolygonF points;
    for (const LagSample& sample : group_.outcomes[row].figures->run.group->history.lag) {
        const QPointF point(scale.x(sample.at),
                            scale.area.bottom() - (scale.area.height() * static_cast<qreal>(valueOf(sample)) /
                                                   static_cast<qreal>(top)));
        if (sample.at < comparison_.since) {
            continue;
        }
        if (points.isEmpty() || point.x() - points.back().x() >= kPixelsForAPoint) {
            points << point;
        } else {
            points.back().setY(std::min(points.back().y(), point.y()));
        }
    }
    QPainterPath path;
    path.addPolygon(points);
    canvas.curve(path, penOf(row));
}

void WholeRunDiagram::paintTable(Canvas& canvas, QRectF area) const {
    const QStringList heads = ComparisonReport::headsOfWholeRun(group_);
    const qreal cellWidth = std::min(104.0, area.width() * 0.76 / static_cast<qreal>(heads.size()));
    const auto paintCells = [&](QRectF& row, const QStringList& cells, const TextStyle& style) {
        for (const QString& cell : std::views::reverse(cells)) {
            canvas.text(takeRight(row, cellWidth), cell, style.fittedTo(cell, cellWidth - 4, 10));
        }
        canvas.line({area.left(), row.bottom()}, {area.right(), row.bottom()}, QPen(theme::rule()));
    };
    QRectF head = takeTop(area, kWholeRunRowHeight);
    paintCells(head, heads,
               {.size = 13, .weight = QFont::DemiBold, .color = theme::muted(), .align = Qt::AlignRight});
    for (std::size_t index = 0; index < group_.outcomes.size(); ++index) {
        const RowOutcome& outcome = group_.outcomes[index];
        QRectF row = takeTop(area, kWholeRunRowHeight);
        canvas.mark(filled("row %1", index + 1), row);
        paintCells(row, ComparisonReport::figuresOfWholeRun(group_, outcome),
                   {.size = 17, .weight = QFont::DemiBold, .align = Qt::AlignRight});
        const QRectF key = takeLeft(row, 36);
        QPen pen = penOf(index);
        pen.setWidthF(4);
        canvas.line({key.left() + 2, key.center().y()}, {key.right() - 10, key.center().y()}, pen);
        const TextStyle label{.size = 17, .weight = QFont::DemiBold};
        takeLeft(row, canvas.text(row, outcome.label, label.fittedTo(outcome.label, row.width(), 12)) + 12);
        canvas.textIfItFits(row, {outcome.note}, {.size = 13, .color = theme::muted()});
    }
}

qreal WholeRunDiagram::tableHeight() const {
    return kWholeRunRowHeight * static_cast<qreal>(group_.outcomes.size() + 1);
}

/// Later rows are dashed, so that a curve that lies on another does not hide it.
QPen WholeRunDiagram::penOf(std::size_t row) {
    return {theme::consumerColor(row), 2.2, row % 2 == 0 ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap,
            Qt::RoundJoin};
}

} // namespace lab
