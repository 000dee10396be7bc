#pragma once

#include "broker/core/time.h"

#include <algorithm>
#include <functional>

namespace lab {

/// Is told which fraction of some long work is done. It may throw to cancel the work.
using Progress = std::function<void(double fraction)>;

/// Advances a World or a Run from the start, in small steps.
template <typename Simulation>
void advanceWithProgress(Simulation& simulation, Instant time, const Progress& progress) {
    constexpr int kSteps = 500;
    // A report is also the chance to cancel, which must come soon however far the run has to go.
    constexpr Duration kLongestStep = std::chrono::seconds(5);
    const Duration step = std::clamp((time - kStart) / kSteps, Duration(1), kLongestStep);
    do {
        simulation.advanceTo(std::min(time, simulation.now() + step));
        progress(simulation.now() < time ? toSeconds(simulation.now()) / toSeconds(time) : 1);
    } while (simulation.now() < time);
}

} // namespace lab
