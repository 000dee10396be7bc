#pragma once

#include "gui/canvas/canvas.h"
#include "gui/canvas/time_scale.h"
#include "models/compare/figure_kind.h"

#include <QCoreApplication>
#include <QPen>
#include <QRectF>
#include <QString>

#include <cstdint>

namespace lab {

/// Draws the lag curves of a comparison's rows over each other, and beneath them the figures of the whole
/// run.
class WholeRunDiagram {
    Q_DECLARE_TR_FUNCTIONS(WholeRunDiagram)

public:
    /// The rows must have been simulated.
    WholeRunDiagram(const Comparison& comparison, const GroupComparison& group, LagMeasure measure)
        : comparison_(comparison), group_(group), measure_(measure) {}

    /// What the curves show.
    static QString titleOf(LagMeasure measure);

    qreal leastHeight() const;
    void paint(Canvas& canvas, QRectF area) const;

private:
    /// In records, or in milliseconds.
    std::int64_t valueOf(const LagSample& sample) const;
    void paintCurves(Canvas& canvas, QRectF area) const;
    void paintCurve(Canvas& canvas, const TimeScale& scale, std::size_t row, std::int64_t top) const;
    void paintTable(Canvas& canvas, QRectF area) const;
    qreal tableHeight() const;
    static QPen penOf(std::size_t row);

    const Comparison& comparison_;
    const GroupComparison& group_;
    LagMeasure measure_;
};

} // namespace lab
