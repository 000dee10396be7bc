#pragma once

#include "gui/chart/chart.h"
#include "models/lesson/playthrough.h"

namespace lab {

/// One chart, the timeline and a few sentences in large type: for a projector, or a frame of an animation.
struct Slide {
    /// The size that a slide is laid out for. On a larger screen it is scaled up.
    static constexpr QSizeF kLeastSize{1024, 720};

    QString title;
    /// A short text beside the clock, such as the number of the step.
    QString remark;
    const ChartKind* kind = nullptr;
    /// The data must be complete for the view of `kind`.
    ChartData data;
    /// The text of a lesson's step. If this is empty, the slide shows the narration instead.
    std::optional<StepText> text;
    /// The timeline reaches at least this far.
    Instant end;

    static Slide of(const Playthrough& playthrough, std::size_t step);

    QString narration() const;
    void paint(QPainter& painter, QSizeF size) const;
    /// Draws only the timeline that goes with the slide's chart.
    void paintTimelineBand(Canvas& canvas, const QRectF& area) const;
};

} // namespace lab
