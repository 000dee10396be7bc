#pragma once

#include "models/view/chart_data.h"

namespace lab {

/// The charts that a step can show. Each has a tab in the window.
enum class StepChart {
    Cards,
    Compare,
    Protocol,
    Pipeline,
    Offsets,
    Replicas,
    Log,
    DataPath,
    Throughput,
};

inline bool needsGroup(StepChart chart) {
    return chart == StepChart::Cards || chart == StepChart::Compare || chart == StepChart::Protocol ||
           chart == StepChart::Pipeline || chart == StepChart::Offsets;
}

/// As lessons and `export` spell them, in the order of StepChart.
inline QStringList stepChartNames() {
    return {"assignment", "compare", "protocol",  "pipeline",  "offsets",
            "replicas",   "log",     "data-path", "throughput"};
}

/// The moment at which a step of a lesson pauses, and what is on view then.
struct Scene {
    /// Of the step, which may have none.
    QString id;
    StepChart chart = StepChart::Cards;

    ChartData data;
    /// The step has started another run.
    bool isFresh = false;
    /// When its condition came true, before any further wait.
    Instant reached;

    Instant time() const { return data.snapshot->now; }
    const Scenario& scenario() const { return *data.snapshot->scenario; }
    QString chartName() const { return stepChartNames()[static_cast<qsizetype>(chart)]; }
};

} // namespace lab
