#pragma once

#include "models/view/chart_data.h"

namespace lab {

/// The moment at which a step of a lesson pauses, and what is on view then.
struct Scene {
    /// The step's id; empty if it has none.
    QString id;
    const ViewType* view = viewType("assignment");

    ChartData data;
    /// The terminal that the step shows, has typed into, or asks the user to type into.
    std::optional<std::int32_t> terminal;
    bool showsConsoles = false;
    /// The step has started another run.
    bool isFresh = false;
    /// When the step's `until` condition came true, before any further wait.
    Instant reached;

    Instant time() const { return data.snapshot->now; }
    const Scenario& scenario() const { return *data.snapshot->scenario; }
};

} // namespace lab
