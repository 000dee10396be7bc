#pragma once

#include "gui/chart/chart.h"
#include "models/lesson/playthrough.h"

namespace lab {

/// One chart, the timeline and a few sentences in large type: for a projector, or a frame of an animation.
struct Slide {
    /// What it is laid out for. On a larger screen it is scaled up.
    static constexpr QSizeF kLeastSize{1024, 720};

    QString title;
    /// Beside the clock.
    QString remark;
    const ChartKind* kind = nullptr;
    /// Complete for that kind.
    ChartData data;
    /// Without one, the narration takes its place.
    std::optional<StepText> text;
    /// The timeline reaches at least this far.
    Instant end;

    static Slide of(const Playthrough& playthrough, std::size_t step);

    void paint(QPainter& painter, QSizeF size) const;
    /// Only the timeline that goes with its chart.
    void paintHistory(Canvas& canvas, const QRectF& area) const;
};

} // namespace lab
