#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Says what a run's failures have cost once they have passed, and why a group has skipped records.
class CostNarration {
    Q_DECLARE_TR_FUNCTIONS(CostNarration)

public:
    /// Empty if the group has suffered nothing.
    static QString ofGroup(const Snapshot& snapshot, const GroupView& group);
    /// Empty if no broker has failed.
    static QString ofCluster(const Snapshot& snapshot);
    /// Empty if the group has skipped nothing.
    static QString skips(const Snapshot& snapshot, const GroupView& group);

    /// What a reader of the group's output has made of its failures. Empty if there is nothing to tell.
    static QString output(const GroupView& group);

private:
    static QString interruption(const Failure& failure, const Names& names);
    static QString recordsOf(const Failure& failure, std::int64_t repeatedInAll);
    static QString whySkipped(const Snapshot& snapshot, const GroupView& group, SkipCause cause,
                              const Skip& skip);
};

} // namespace lab
