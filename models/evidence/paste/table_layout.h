#pragma once

#include "models/evidence/paste/pasted_text.h"
#include "models/evidence/paste/table_columns.h"

#include <QHash>
#include <QRegularExpression>

#include <optional>

namespace lab {

/// The columns of one table, and how a line is split into them. Lines are split by what the cells look like,
/// because column widths seldom survive copying.
class TableLayout {
public:
    enum class Kind {
        Offsets,
        Members,
        State,
        /// The replicas of a topic's partitions, as rpk lists them.
        Placement,

        /// Any other table, such as that of --reset-offsets.
        Other,
    };

    /// The cells of one row that have a value, by their columns' names.
    using Row = QHash<QString, QString>;

    struct Match {
        Row row;
        Fit fit = Fit::Exact;

        /// Of two ways to read a row, the one with the higher rank is the likelier.
        std::tuple<Fit, int, Fit> rank() const;
        /// Whether the row's member id consists of its instance id or client id, followed by a UUID.
        bool idsAgree() const;
    };

    /// `header` is the header's line as it was pasted, or its first if it was wrapped.
    explicit TableLayout(QStringList columns, const QString& header = {});

    /// Whether only kafka-share-groups prints these columns.
    bool isOfShareGroup() const;
    /// Whether only the tools of Kafka 4 do.
    bool isOfKafka4() const {
        return isOfShareGroup() || has("CURRENT-EPOCH") || has("GROUP-EPOCH") || has("LEADER-EPOCH");
    }
    Kind kind() const { return kind_; }
    const QStringList& columns() const { return columns_; }
    bool has(const QString& column) const { return columns_.contains(column); }
    /// Whether the header has CONSUMER-ID but stops before CLIENT-ID, which every tool prints with it.
    bool endsEarly() const { return has("CONSUMER-ID") && !has("CLIENT-ID"); }

    /// Empty if the text, which has single spaces, does not fit the columns.
    std::optional<Match> read(QString text) const;
    /// Reads a line that is not wrapped, whose spacing may show that a cell is blank. Empty if it does not
    /// fit the columns.
    std::optional<Match> read(const PastedLine& line) const;

private:
    Kind findKind() const;
    std::optional<QString> withBlanksFilled(QString spaced) const;
    Row cellsOf(const QRegularExpressionMatch& match) const;

    QStringList columns_;
    Kind kind_ = Kind::Other;
    /// Where each column starts in the header's line. Empty if that is not known.
    QList<qsizetype> starts_;
    bool hasCommas_ = false;
    /// The patterns for a row, from the strictest to the most lenient.
    std::vector<std::pair<Fit, QRegularExpression>> patterns_;
};

/// Whether the text has offsets or a member, and so must not be passed over as if it were prose.
bool resemblesRow(const QString& text);

} // namespace lab
