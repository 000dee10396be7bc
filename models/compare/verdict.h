#pragma once

#include "models/compare/comparison.h"

namespace lab {

/// Says what differs between the rows of a comparison. It gives a reason only for the rows of which that is
/// true.
class Verdict {
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    static QString of(const Comparison& comparison, const GroupComparison& group);
    /// "C0 is killed: what each strategy does"
    static QString title(const Comparison& comparison, const GroupComparison& group);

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

    /// Empty unless the most is more than the least by that share of it.
    std::optional<Contrast> contrast(const Measure& measure, double margin = 0) const;
    bool isOfStrategies() const { return comparison_.variation.key.empty(); }
    Rows rowsWhere(const Condition& holds) const;
    QString nameRows(const Rows& rows) const;
    /// Puts in the most, its rows, the least and its rows for %1 to %4.
    QString state(const QString& pattern, const QString& most, const Contrast& found) const;
    /// Puts in for %1 those of the worst rows of which the reason holds. Empty if there are none, or if it
    /// holds of one of the best rows too, as it then does not explain the difference.
    QString explain(const QString& pattern, const Contrast& found, const Condition& holds) const;
    static QString delayUnder(RebalanceProtocol protocol);

    // Each is empty unless the rows differ in that.
    QString failures() const;
    QString inheritedOwners() const;
    QString otherChanges() const;
    QString waiting() const;
    QString moves() const;
    QString revocations() const;
    QString unreadTime() const;
    QString skew() const;
    QString duplicates() const;
    QString lostRecords() const;
    QString peakLag() const;
    QString meaningOfSetting() const;

    const Comparison& comparison_;
    const GroupComparison& group_;
};

} // namespace lab
