#pragma once

#include "models/run/snapshot.h"
#include "models/text/words.h"

namespace lab {

/// The short texts that label a group and its consumers, on screen and in exports.
class Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)

public:
    /// "consuming · group leader"
    static QString status(const ConsumerView& consumer);
    /// The two parts of the status.
    static QString activity(const ConsumerView& consumer);
    /// One short word, for where the activity does not fit.
    static QString briefActivity(const ConsumerView& consumer);
    static QStringList roles(const ConsumerView& consumer);
    static bool isInTrouble(const ConsumerView& consumer);
    /// A few lines for a tooltip.
    static QString describe(const ConsumerView& consumer);

    /// "Group test · Stable · generation 1 · range (eager)"
    static QString summary(const GroupView& group);
    /// "range (eager)"; empty without members.
    static QString strategy(const GroupView& group);
    static QString protocol(RebalanceProtocol protocol);
    /// "classic", "KIP-848"
    static QString protocol(GroupType type);
    /// "generation 3", or under KIP-848 "epoch 3".
    static QString generation(GroupType type, Generation generation);
    /// "Topic first", with its partitions, or "3 topics".
    static QString topics(const Partitions& partitions, const Names& names);
    static QString coordinator(const Snapshot& snapshot, const GroupView& group);
    static QString briefCoordinator(const GroupView& group);
    /// Empty unless a member has committed lately.
    static QString lastCommit(const Snapshot& snapshot, const GroupView& group);
    static QString totals(const GroupView& group);
    static QString totals(const ProductionTotals& totals);
    static QString totals(const OutputTotals& output);
    /// "killed at 0:20"; empty for a process that runs.
    static QString standstill(ProcessState state, Instant since);

    static QString joined(const QStringList& parts) { return parts.join(tr(" · ")); }

private:
    static QString consumption(const GroupView& group);
    static QString whileRunning(const ConsumerView& consumer);
};

} // namespace lab
