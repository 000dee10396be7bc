#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// A run told as text: its key events, and how it ended.
class StoryReport {
    Q_DECLARE_TR_FUNCTIONS(StoryReport)

public:
    static QString of(const Snapshot& snapshot);
    /// How things stand at the end, and the findings.
    static QString outcome(const Snapshot& snapshot);

private:
    static QStringList owners(const GroupView& group, const Names& names);
    static QString lag(const GroupView& group, const Names& names);
    /// The partitions whose leader or replicas have ever changed, and the failures.
    static QStringList cluster(const Snapshot& snapshot);
};

} // namespace lab
