#pragma once

#include "broker/core/ids.h"

#include <QStringList>

#include <optional>

namespace lab::shell {

/// A table as Kafka's tools print one: each cell is padded to its column's width, with a space after it.
class Columns {
public:
    enum class Width {
        /// A longer cell pushes the rest of its row to the right.
        Fixed,
        Growing,
    };

    /// Columns are added before rows. A width of 0 leaves a last column unpadded.
    Columns& add(const QString& heading, qsizetype width, Width kind = Width::Fixed);
    /// Adds a column whose cells, though they are in every row, are left out unless `isShown`.
    Columns& addIf(bool isShown, const QString& heading, qsizetype width, Width kind = Width::Fixed);
    void addRow(const QStringList& cells) { rows_.push_back(cells); }

    bool hasRows() const { return !rows_.empty(); }
    /// The headings and the rows, without a last line break.
    QString text(QChar separator = ' ') const;

private:
    struct Column {
        QString heading;
        qsizetype width = 0;
        Width kind = Width::Fixed;
        bool isShown = true;
    };

    std::vector<Column> columns_;
    std::vector<QStringList> rows_;
};

/// The tables of groups have this in place of a missing value.
inline constexpr const char* kNoValue = "-";

QString numberOrDash(std::optional<std::int64_t> number);
/// "0,1,2"
QString commaList(const Brokers& brokers);

} // namespace lab::shell
