#include "models/import/table_layout.h"

namespace lab {

namespace {

enum class Leniency {
    None,
    /// Up to Kafka 1.0, a long consumer id runs into the host's slash.
    FusedHost,
    /// Group and client ids may have spaces, and the host's slash then tells where they end.
    SpacesInNames,
};

const QHash<QString, QString>& cellPatterns() {
    static const QString number = R"(\d{1,18}|-|unknown)";
    static const QString topic = R"([A-Za-z0-9._-]+)";
    static const QString assignment =
        R"(-|[^ (]*\([\d, ]*\)(?:,? ?[^ (]*\([\d, ]*\))*+|[^ :]+:[\d,]*(?:;[^ :]+:[\d,]*)*+)";
    static const QHash<QString, QString> patterns{
        {"GROUP", R"(\S+)"},
        {"TOPIC", topic},
        {"PARTITION", R"(\d{1,9}|-)"},
        {"LEADER-EPOCH", "-?" + number},
        {"CURRENT-OFFSET", number},
        {"LOG-END-OFFSET", number},
        {"LAG", "-?" + number},
        {"NEW-OFFSET", number},
        {"OWNER", R"(\S+)"},
        {"CONSUMER-ID", R"(\S+)"},
        {"GROUP-INSTANCE-ID", R"([^ /]+)"},
        {"HOST", R"(\S+)"},
        {"CLIENT-ID", R"(\S+)"},
        {"#PARTITIONS", R"(\d{1,9})"},
        {"ASSIGNMENT", assignment},
        {"CURRENT-EPOCH", "-?" + number},
        {"CURRENT-ASSIGNMENT", assignment},
        {"TARGET-EPOCH", "-?" + number},
        {"TARGET-ASSIGNMENT", assignment},
        {"UPGRADED", "true|false|-"},
        {"COORDINATOR", R"(\S+ ?\(-?\d{1,9}\))"},
        {"ASSIGNMENT-STRATEGY", R"(\S+)"},
        {"STATE", "[A-Za-z]+"},
        {"GROUP-EPOCH", number},
        {"TARGET-ASSIGNMENT-EPOCH", number},
        {"#MEMBERS", R"(\d{1,9})"},
    };
    return patterns;
}

QString patternOf(const QString& column, Leniency leniency) {
    const bool isName = column == "GROUP" || column == "CONSUMER-ID" || column == "CLIENT-ID";
    if (leniency == Leniency::SpacesInNames && isName) {
        return R"([^ /]+(?: [^ /]+){0,4}?)";
    }
    if (leniency != Leniency::None && column == "HOST") {
        return leniency == Leniency::FusedHost ? R"(/\S+)" : R"(\S*/\S+|-)";
    }
    return cellPatterns().value(column, R"(\S+)");
}

QRegularExpression rowPattern(const QStringList& columns, Leniency leniency) {
    QString pattern = "^";
    for (const QString& column : columns) {
        const bool mayTouch = leniency == Leniency::FusedHost && column == "HOST";
        const QString gap = pattern == "^" ? "" : mayTouch ? " ?" : " ";
        const bool mayBeBlank = column == "GROUP-INSTANCE-ID" || column == "ASSIGNMENT-STRATEGY";
        pattern += "(?:" + gap + "(" + patternOf(column, leniency) + "))" + (mayBeBlank ? "?" : "");
    }
    return QRegularExpression(pattern + "$");
}

} // namespace

std::optional<TableLayout> TableLayout::ofHeader(const QString& line) {
    static const QRegularExpression words(R"(^(?:[#A-Z-]+ ){2,20}[#A-Z-]+$)");
    const QString header = line.toUpper().remove(" (ID)").remove("(ID)");
    if (!header.contains(words)) {
        return std::nullopt;
    }
    // A later Kafka may add a column or two.
    const QStringList columns = header.split(' ');
    const auto known =
        std::ranges::count_if(columns, [](const QString& column) { return cellPatterns().contains(column); });
    const bool isHeader = known == columns.size() || (known >= 4 && known + 2 >= columns.size());
    return isHeader ? std::optional(TableLayout(columns)) : std::nullopt;
}

TableLayout::TableLayout(QStringList columns) : columns_(std::move(columns)) {
    if (has("TOPIC") && has("PARTITION") && has("CURRENT-OFFSET")) {
        kind_ = Kind::Offsets;
    } else if (has("CONSUMER-ID") && has("#PARTITIONS")) {
        kind_ = Kind::Members;
    } else if (has("STATE") && has("#MEMBERS")) {
        kind_ = Kind::State;
    }
    for (const Leniency leniency : {Leniency::None, Leniency::FusedHost, Leniency::SpacesInNames}) {
        patterns_ << rowPattern(columns_, leniency);
    }
}

bool TableLayout::isCutOff() const {
    const QString& last = columns_.back();
    const auto isBegunBy = [&last](const QString& column) {
        return column.startsWith(last);
    };
    return last == "CONSUMER-ID" || last == "HOST" ||
           (!cellPatterns().contains(last) && std::ranges::any_of(cellPatterns().keys(), isBegunBy));
}

std::optional<TableLayout::Row> TableLayout::read(const QString& line) const {
    for (const QRegularExpression& pattern : patterns_) {
        if (const QRegularExpressionMatch match = pattern.match(line); match.hasMatch()) {
            Row row;
            for (int column = 0; column < columns_.size(); ++column) {
                // These are the tools' ways of saying that there is nothing.
                const QString cell = match.captured(column + 1);
                const bool isName = columns_[column] == "GROUP" || columns_[column] == "TOPIC" ||
                                    columns_[column] == "CLIENT-ID";
                if (!cell.isEmpty() && cell != "-" && (isName || (cell != "unknown" && cell != "none"))) {
                    row[columns_[column]] = cell;
                }
            }
            return row;
        }
    }
    return std::nullopt;
}

} // namespace lab
