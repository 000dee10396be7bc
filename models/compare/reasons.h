#pragma once

#include "models/compare/comparison.h"

// Whether an explanation that a verdict can give is true of one row of a comparison.

namespace lab::reasons {

/// In a comparison of strategies, the protocol of the row's strategy. A group without members has none
/// of its own.
RebalanceProtocol protocolOfStrategy(const RowOutcome& row);

/// Its assignor pays no heed to who had a partition.
bool plansFromNothing(const RowOutcome& row);

/// It runs range, and its skew is just one spare partition of each topic that does not divide evenly.
bool pilesUpRemainders(const GroupComparison& group, const RowOutcome& row);

/// The survivors gave up all that they had if the strategy is eager, and else only what was taken from them.
bool revokesAsItsProtocolSays(const GroupComparison& group, const RowOutcome& row);

/// Its last change has led to the kind of wait that is typical of its strategy's protocol.
bool hasWaitedForItsProtocol(const RowOutcome& row);

/// The owners are those that the scenario gives for time 0, and no assignor has run.
bool keepsInheritedOwners(const GroupComparison& group, const RowOutcome& row);

} // namespace lab::reasons
