#pragma once

#include "gui/chart/chart.h"

#include <QCoreApplication>

namespace lab {

/// A span of a run as a looping GIF, with one chart, the timeline and the narration.
class Animation {
    Q_DECLARE_TR_FUNCTIONS(Animation)

public:
    struct Span {
        Instant from;
        Instant to;
        /// How long it takes to play, without the pauses for reading the narration.
        Duration length = std::chrono::seconds(12);

        /// Throws InputError.
        void check() const;
    };

    /// `choices` says what the chart shows, and its snapshot may be of any moment of the run. Throws
    /// InputError.
    Animation(const ChartKind& kind, ChartData choices, Span span);

    /// Replays the run to draw the frames.
    QByteArray gif(const Progress& progress) const;

private:
    const ChartKind* kind_;
    ChartData choices_;
    Span span_;
};

} // namespace lab
