#pragma once

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace lab {

/// The columns of one of kafka-consumer-groups' tables, as its header line gives them. Widths play no part,
/// as they seldom survive copying.
class TableLayout {
public:
    enum class Kind {
        Offsets,
        Members,
        State,
        /// Such as that of --reset-offsets.
        Other,
    };

    /// The cells of one row, by their columns' names.
    using Row = QHash<QString, QString>;

    /// Empty unless the line, which has single spaces, is a header.
    static std::optional<TableLayout> ofHeader(const QString& line);

    Kind kind() const { return kind_; }

    /// Whether the header stops where no tool ends it.
    bool isCutOff() const;
    const QStringList& columns() const { return columns_; }
    bool has(const QString& column) const { return columns_.contains(column); }
    /// Empty if the line does not fit the columns.
    std::optional<Row> read(const QString& line) const;

private:
    explicit TableLayout(QStringList columns);

    QStringList columns_;
    Kind kind_ = Kind::Other;
    /// From the strictest to the most lenient.
    QList<QRegularExpression> patterns_;
};

} // namespace lab
