#pragma once

#include "models/compare/comparison.h"

namespace lab {

/// Says in words what differs between the rows of a comparison. It gives a reason only for rows to which that
/// reason really applies.
class Verdict {
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    static QString of(const Comparison& comparison, const GroupComparison& group);
    /// Goes only by the figures that add up all changes of membership. The rows must have been simulated.
    static QString ofWholeRun(const Comparison& comparison, const GroupComparison& group);
    /// "C0 is killed: what each strategy does"
    static QString title(const Comparison& comparison, const GroupComparison& group);
    static QString titleOfWholeRun(const Comparison& comparison);

private:
    using Measure = std::function<std::int64_t(const RowOutcome& outcome)>;

    using Rows = std::vector<const RowOutcome*>;
    using Condition = std::function<bool(const RowOutcome& outcome)>;

    /// The rows with the most and with the least of something.
    struct Contrast {
        Rows worst;
        std::int64_t most = 0;
        Rows best;
        std::int64_t least = 0;
    };

    Verdict(const Comparison& comparison, const GroupComparison& group)
        : comparison_(comparison), group_(group) {}

    /// Empty unless the highest value exceeds the lowest by more than `margin`, which is a fraction of the
    /// lowest.
    std::optional<Contrast> contrast(const Measure& measure, double margin = 0) const;
    bool isOfStrategies() const { return comparison_.variation.key.empty(); }
    Rows rowsWhere(const Condition& holds) const;
    QString nameRows(const Rows& rows) const;
    /// Fills %1 to %4 with the highest value, its rows, the lowest value and its rows.
    QString state(const QString& pattern, const QString& most, const Contrast& found) const;
    /// Fills %1 with the worst rows for which `holds` is true. Empty if there are none, or if it is true of
    /// one of the best rows too, because it then does not explain the difference.
    QString explain(const QString& pattern, const Contrast& found, const Condition& holds) const;
    static QString delayUnder(RebalanceProtocol protocol);

    // Each of these is one point of the verdict, and is empty unless the rows give cause for it.
    QString failures() const;
    QString inheritedOwners() const;
    QString otherChanges() const;
    QString idleLeaver() const;
    QString waiting() const;
    QString exits() const;
    QString idleMembers() const;
    QString moves() const;
    QString revocations() const;
    QString unreadTime() const;
    QString skew() const;
    QString duplicates() const;
    QString lostRecords() const;
    QString lateForming() const;
    QString rebalances() const;
    QString longestWait() const;
    QString peakLag() const;
    QString meaningOfSetting() const;

    const Comparison& comparison_;
    const GroupComparison& group_;
};

} // namespace lab
