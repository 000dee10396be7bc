#pragma once

#include <QStringList>

namespace lab {

/// How well a line fits the columns of a table, from the worst to the best.
enum class Fit {
    /// The line stops before cells that may be blank, such as those of the owner.
    Short,
    /// Other words follow the last cell.
    Remarked,
    /// Every cell is one word, but the host is no address, as when somebody has hidden it.
    Masked,
    /// The group, member id or client id has spaces.
    Spaced,
    Exact,
};

/// The columns that the tools' tables have, by the names that today's kafka-consumer-groups gives them.
class TableColumns {
public:
    /// The columns that a line names. Empty if it has anything that cannot be in a header.
    static QStringList namedIn(const QString& line);
    static bool isKnown(const QString& column);
    /// Whether the column holds numbers, which may have commas between their thousands.
    static bool isNumber(const QString& column);
    /// Whether `column` is only the beginning of a known column's name.
    static bool isCutOff(const QString& column);
    /// A regular expression for a row, with a capture for each column and a last one for a remark.
    static QString rowPattern(const QStringList& columns, Fit fit);
};

} // namespace lab
