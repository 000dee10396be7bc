#pragma once

#include "models/run/snapshot.h"

namespace lab {

/// A future that the user has left by acting in its past.
struct Ghost {
    Instant forkedAt;
    /// As far as it had been played. It has its own scenario.
    SharedSnapshot frontier;
};

/// A scenario with what has been seen of it. It is all that Undo has to bring back.
struct Branch {
    std::shared_ptr<const Scenario> scenario;
    /// The latest moment that has been played; null before the first snapshot.
    SharedSnapshot frontier;
    std::optional<Ghost> ghost;

    /// With another scenario. The frontier stays if all up to it would happen again, and the ghost if the
    /// fork would.
    /// What real clients did stays only if all up to their end would.
    Branch changedTo(Scenario changed) const;
    /// The same for a scenario whose journal has been seen to.
    Branch extendedTo(std::shared_ptr<const Scenario> extended) const;
    /// The same, but a change at a moment before the frontier leaves all that was played after it as the
    /// ghost, with its actions and the consumers that it started.
    Branch forkedAt(Instant time, Scenario changed) const;
    /// The ghost, with this branch as its ghost in turn.
    Branch swappedWithGhost() const;
};

} // namespace lab
