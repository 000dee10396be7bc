#pragma once

#include "models/compare/comparison.h"

#include <span>

namespace lab {

/// A comparison for the terminal, for scripts and for spreadsheets.
class ComparisonReport {
    Q_DECLARE_TR_FUNCTIONS(ComparisonReport)

public:
    static QString text(const Comparison& comparison, std::span<const GroupComparison> groups);
    static std::string json(const Comparison& comparison, std::span<const GroupComparison> groups);
    static QByteArray csv(const Comparison& comparison, std::span<const GroupComparison> groups);

    /// The column headings of the table's figures, and one row's values for them. A row that was not
    /// simulated has only the first three values. Lost records have a column only if there are any.
    static QStringList heads(const GroupComparison& group);
    static QStringList figuresOf(const GroupComparison& group, const RowOutcome& outcome);
    /// The same for the figures that add up all changes of membership, and what those mean.
    static QStringList headsOfWholeRun(const GroupComparison& group);
    static QStringList figuresOfWholeRun(const GroupComparison& group, const RowOutcome& outcome);
    static QString keyOfWholeRun();
};

} // namespace lab
