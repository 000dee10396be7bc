#pragma once

#include "broker/core/time.h"

#include <algorithm>
#include <functional>

namespace lab {

/// A callback that is told what fraction of some long work is done. It may throw to cancel the work.
using Progress = std::function<void(double fraction)>;

/// Makes a StepHook that calls `check` often enough to interrupt a run promptly, and seldom enough to cost
/// nothing. Steps are counted rather than simulated time, as a single moment can hold any amount of work.
inline std::function<void()> everyFewSteps(std::function<void()> check) {
    constexpr unsigned kStepsBetweenChecks = 64;
    return [check = std::move(check), steps = 0U]() mutable {
        if (++steps % kStepsBetweenChecks == 0) {
            check();
        }
    };
}

/// Reports a part of some work, which takes it from the fraction `from` to `to`.
inline Progress partOf(Progress whole, double from, double to) {
    return [whole = std::move(whole), from, to](double fraction) {
        whole(from + (fraction * (to - from)));
    };
}

/// Advances a World, a Run or a Tracer. Each report is also a chance to cancel.
template <typename Simulation>
void advanceWithProgress(Simulation& simulation, Instant time, const Progress& progress) {
    const auto report = [&] {
        // The added millisecond keeps the fraction below 1 while the events of the last moment are still
        // being processed.
        progress(toSeconds(simulation.now()) / toSeconds(time + Duration(1)));
    };
    simulation.advanceTo(time, everyFewSteps(report));
    progress(1);
}

} // namespace lab
