#pragma once

#include "models/run/snapshot.h"

namespace lab {

/// A ghost is the future that the user abandoned by going back in time and acting there. It is kept so that
/// they can return to it.
struct Ghost {
    Instant forkedAt;
    /// The latest moment of the abandoned future that had been played. The snapshot carries that future's
    /// scenario.
    SharedSnapshot frontier;
};

/// A scenario, and how far it has been played. It is all that Undo has to bring back.
struct Branch {
    std::shared_ptr<const Scenario> scenario;
    /// The frontier is the latest moment that has been played. Null before the first snapshot.
    SharedSnapshot frontier;
    std::optional<Ghost> ghost;

    /// This branch with another scenario. The frontier is kept if the setup and everything up to the frontier
    /// are unchanged, and the ghost if everything before its fork is. The journal of what real clients did is
    /// kept only if everything up to its end is unchanged.
    Branch changedTo(Scenario changed) const;
    /// Like changedTo(), for a scenario that already has the right journal.
    Branch extendedTo(std::shared_ptr<const Scenario> extended) const;
    /// Like changedTo(), for a change made at `time`. If that is before the frontier, all that was played
    /// after it becomes the ghost, and takes its actions and late-starting consumers with it.
    Branch forkedAt(Instant time, Scenario changed) const;
    /// Returns to the ghost, and makes this branch the ghost in its place.
    Branch swappedWithGhost() const;
};

} // namespace lab
