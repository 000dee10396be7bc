#pragma once

#include "models/evidence/paste/import.h"
#include "models/run/snapshot.h"

#include <ostream>

namespace lab {

/// Turns a snapshot of a real cluster into JSON, a scenario, or remarks.
class WatchReport {
    Q_DECLARE_TR_FUNCTIONS(WatchReport)

public:
    /// Writes the form of a run's report, without the fields that cannot be seen from outside.
    static void writeJson(std::ostream& out, const Snapshot& snapshot);
    /// A scenario that starts in the snapshot's state. Throws InputError.
    static Import toScenario(const Snapshot& snapshot);
    /// What is stale or cannot be seen just now.
    static QStringList remarks(const Snapshot& snapshot);
};

} // namespace lab
