#pragma once

#include "models/evidence/paste/import.h"
#include "models/run/snapshot.h"

#include <ostream>

namespace lab {

/// What is made of a snapshot of a real cluster, apart from pictures.
class WatchReport {
    Q_DECLARE_TR_FUNCTIONS(WatchReport)

public:
    /// In the form of a run's report, without the fields that cannot be seen.
    static void writeJson(std::ostream& out, const Snapshot& snapshot);
    /// A scenario that starts in that state. Throws InputError.
    static Import toScenario(const Snapshot& snapshot);
    /// What is stale or cannot be seen just now.
    static QStringList remarks(const Snapshot& snapshot);
};

} // namespace lab
