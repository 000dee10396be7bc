#pragma once

#include "models/compare/comparison.h"

// Whether an explanation that a verdict can give is true of one row of a comparison.

namespace lab::reasons {

/// In a comparison of strategies, the protocol of the strategy that the row is named after. The group cannot
/// always tell it, because a group without members has no protocol.
RebalanceProtocol protocolOfStrategy(const RowOutcome& row);

/// The row's assignor ignores who owned a partition before.
bool plansFromNothing(const RowOutcome& row);

/// The row uses range, and its skew comes only from the leftover partitions of topics that do not divide
/// evenly, which all go to the same members.
bool pilesUpRemainders(const GroupComparison& group, const RowOutcome& row);

/// The surviving members revoked all their partitions if the strategy is eager, and otherwise only those that
/// moved.
bool revokesAsItsProtocolSays(const GroupComparison& group, const RowOutcome& row);

/// The row's last change of membership has caused the kind of wait that is typical of its rebalance protocol.
bool hasWaitedForItsProtocol(const RowOutcome& row);

/// The row's last change of membership was the loss of a member that owned no partition.
bool hasLostAnIdleMember(const GroupComparison& group, const RowOutcome& row);

/// No consumer's process has started, ended or frozen from `since` on, apart from the run's start.
bool hasSameProcesses(const RowOutcome& row, Instant since);

/// The owners are those that the scenario gives for time 0, and no assignor has run.
bool keepsInheritedOwners(const GroupComparison& group, const RowOutcome& row);

} // namespace lab::reasons
