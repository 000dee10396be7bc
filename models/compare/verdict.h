#pragma once

#include "models/compare/comparison.h"

namespace lab {

/// Says what differs between the rows of a comparison, and why.
class Verdict {
    Q_DECLARE_TR_FUNCTIONS(Verdict)

public:
    static QString of(const Comparison& comparison, const GroupComparison& group);
    /// "C0 is killed: what each strategy does"
    static QString title(const Comparison& comparison, const GroupComparison& group);

private:
    using Measure = std::function<std::int64_t(const RowOutcome& outcome)>;

    /// The rows with the most and with the least of something.
    struct Contrast {
        const RowOutcome* worst = nullptr;
        QString worstRows;
        std::int64_t most = 0;
        QString bestRows;
        std::int64_t least = 0;
    };

    Verdict(const Comparison& comparison, const GroupComparison& group)
        : comparison_(comparison), group_(group) {}

    /// Empty unless the most is more than the least by that share of it.
    std::optional<Contrast> contrast(const Measure& measure, double margin = 0) const;
    bool isOfStrategies() const { return comparison_.variation.key.empty(); }
    QString nameRows(const QStringList& labels) const;

    // Each is empty unless the rows differ in that.
    static QString delayUnder(RebalanceProtocol protocol);
    QString failures() const;
    QString inheritedOwners() const;
    QString otherChanges() const;
    QString waiting() const;
    QString moves() const;
    QString revocations() const;
    QString unreadTime() const;
    QString skew() const;
    QString duplicates() const;
    QString peakLag() const;
    QString meaningOfSetting() const;

    const Comparison& comparison_;
    const GroupComparison& group_;
};

} // namespace lab
