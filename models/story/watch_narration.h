#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Says what is seen of a real cluster, and what cannot be.
class WatchNarration {
    Q_DECLARE_TR_FUNCTIONS(WatchNarration)

public:
    static QString of(const Snapshot& snapshot, const GroupView& group);
    static QString ofCluster(const Snapshot& snapshot);

private:
    static QString staleness(const Snapshot& snapshot);
};

} // namespace lab
