#include "models/evidence/paste/table_columns.h"

#include "models/evidence/paste/member_ids.h"

#include <QHash>
#include <QRegularExpression>

namespace lab {

namespace {

/// No tool prints commas between thousands, but people and spreadsheets add them.
constexpr const char* kLargeNumber = R"((?:\d{1,18}|[1-9]\d{0,2}(?:,\d{3}){1,5}))";

/// Either "a(0,1), b(0)" or "a:0,1;b:0". Kafka 3.8 and 3.9 leave out the topics of the first form.
QString assignmentPattern() {
    const QString inBrackets = R"([^ (]*\((?:\d+(?:, ?\d+)*+)?\))";
    const QString afterColon = R"([^ :]+:\d+(?:,\d+)*+)";
    return QString("-|%1(?:,? ?%1)*+|%2(?:;%2)*+").arg(inBrackets, afterColon);
}

/// A regular expression for each column's cells, assuming that no name has spaces in it.
const QHash<QString, QString>& cellPatterns() {
    static const QString word = R"(\S+)";
    static const QString count = R"(\d{1,9})";
    static const QString offset = QString("%1|-1|-|unknown|N/A").arg(kLargeNumber);
    static const QString signedNumber = QString("-?%1|-|unknown|N/A").arg(kLargeNumber);
    static const QString brokers = R"(\[[\d, ]*\]|\d+(?:, ?\d+)*|-)";
    static const QString assignment = assignmentPattern();
    static const QHash<QString, QString> patterns{
        {"GROUP", word},
        {"TOPIC", R"([A-Za-z0-9._-]+)"},
        {"PARTITION", count + "|-"},
        {"LEADER-EPOCH", signedNumber},
        {"CURRENT-OFFSET", offset},
        {"LOG-START-OFFSET", offset},
        {"LOG-END-OFFSET", offset},
        {"LAG", signedNumber},
        {"NEW-OFFSET", offset},
        {"START-OFFSET", offset},
        {"OFFSET-LAG", signedNumber},
        {"OWNER", word},
        {"CONSUMER-ID", word},
        {"GROUP-INSTANCE-ID", R"([^ /]+)"},
        {"HOST", R"(-|/\S+|(?:\S+/)?(?:[\dxX*]+(?:\.[\dxX*]+){3}|\[?[\da-f]*(?::[\da-f]*){2,7}\]?))"},
        {"CLIENT-ID", word},
        {"#PARTITIONS", count},
        {"ASSIGNMENT", assignment},
        {"MEMBER-EPOCH", signedNumber},
        {"CURRENT-EPOCH", signedNumber},
        {"CURRENT-ASSIGNMENT", assignment},
        {"TARGET-EPOCH", signedNumber},
        {"TARGET-ASSIGNMENT", assignment},
        {"UPGRADED", "(?i:true|false)|-"},
        {"COORDINATOR", R"(\S+ ?\(-?\d{1,9}\))"},
        {"ASSIGNMENT-STRATEGY", word},
        {"STATE", "(?i:Stable|Empty|Dead|Unknown|(?:Preparing|Completing)Rebalance|Assigning|Reconciling)"},
        {"GROUP-EPOCH", offset},
        {"TARGET-ASSIGNMENT-EPOCH", offset},
        {"ASSIGNMENT-EPOCH", offset},
        {"#MEMBERS", count},
        {"LEADER", R"(-?\d{1,9}|-|none)"},
        {"EPOCH", signedNumber},
        {"REPLICAS", brokers},
        {"ISR", brokers},
        {"OFFLINE-REPLICAS", brokers},
        {"LAST-STABLE-OFFSET", offset},
        {"HIGH-WATERMARK", offset},
    };
    return patterns;
}

QString cellPattern(const QString& column, Fit fit, bool isLast) {
    // A number or a dash before a name belongs to another column.
    static const QString words = R"((?:(?![\d-]+ )\S+(?: \S+){0,7}?|\S+))";
    static const QString wholeId = QString("%1%2|%2|%3").arg(words, kClassicIdEnd, kKip848Id);
    if (fit == Fit::Exact) {
        return cellPatterns().value(column, R"(\S+)");
    }
    if (column == "TOPIC") {
        // A topic must have a letter here, or a row whose cells have shifted sideways would fit, with a
        // number as its topic.
        return R"(-|[0-9._-]*[A-Za-z][A-Za-z0-9._-]*)";
    }
    if (fit == Fit::Masked) {
        return column == "HOST"          ? R"(\S+)"
               : column == "CONSUMER-ID" ? R"([A-Za-z]*[^ A-Za-z]\S*)"
                                         : cellPatterns().value(column, R"(\S+)");
    }
    if (column == "CONSUMER-ID") {
        return wholeId + '|' + (fit == Fit::Short ? "-" : words);
    }
    if (column == "CLIENT-ID") {
        return fit == Fit::Short && isLast ? "-" : isLast ? ".+" : words;
    }
    if (column == "OWNER") {
        return words + R"(_/\S+|\S+)";
    }
    return column == "GROUP" ? words : cellPatterns().value(column, R"(\S+)");
}

bool mayBeBlank(const QString& column, const QStringList& columns, Fit fit) {
    static const QStringList always{"GROUP-INSTANCE-ID", "ASSIGNMENT-STRATEGY"};
    static const QStringList ofOwner{"OWNER", "CONSUMER-ID", "HOST", "CLIENT-ID"};
    const bool mayEndEarly =
        column == "ASSIGNMENT" || column == "ISR" || (ofOwner.contains(column) && columns.contains("TOPIC"));
    return always.contains(column) || (fit == Fit::Short && mayEndEarly);
}

} // namespace

QStringList TableColumns::namedIn(const QString& line) {
    static const QRegularExpression onlyWords(R"(^[#A-Za-z(][-#A-Za-z_(), ]*$)");
    static const QRegularExpression separator("[ ,]+");
    // Other names for the columns, from Kafka 0.9, its ConsumerOffsetChecker, and rpk.
    static const QList<std::pair<QString, QString>> otherNames{
        {" CURRENT OFFSET ", " CURRENT-OFFSET "},
        {" LOG END OFFSET ", " LOG-END-OFFSET "},
        {" PID OFFSET LOGSIZE ", " PARTITION CURRENT-OFFSET LOG-END-OFFSET "},
        {" MEMBER-ID ", " CONSUMER-ID "},
        {" INSTANCE-ID ", " GROUP-INSTANCE-ID "},
        {" IN-SYNC REPLICAS ", " ISR "},
        {" HIGH WATERMARK ", " HIGH-WATERMARK "},
    };
    // "(ID)" is part of COORDINATOR, and an error at the end of rpk's row is passed over like a remark.
    static const QRegularExpression noColumn(R"(\(ID\)|(?<= )(?:-|(?:LOAD-)?ERROR)(?= ))");
    if (!line.contains(onlyWords)) {
        return {};
    }
    QString header = ' ' + line.toUpper() + ' ';
    header.replace('_', '-').replace(separator, " ");
    for (const auto& [other, usual] : otherNames) {
        header.replace(other, usual);
    }
    return header.remove(noColumn).split(' ', Qt::SkipEmptyParts);
}

bool TableColumns::isKnown(const QString& column) {
    return cellPatterns().contains(column);
}

bool TableColumns::isNumber(const QString& column) {
    return cellPatterns().value(column).contains(kLargeNumber);
}

bool TableColumns::isCutOff(const QString& column) {
    const auto beginsSo = [&column](const QString& known) {
        return known.startsWith(column);
    };
    return !isKnown(column) && std::ranges::any_of(cellPatterns().keys(), beginsSo);
}

QString TableColumns::rowPattern(const QStringList& columns, Fit fit) {
    QString pattern;
    for (const QString& column : columns) {
        const QString gap = pattern.isEmpty() ? "" : " ";
        const QString cell = gap + '(' + cellPattern(column, fit, column == columns.back()) + ')';
        pattern += mayBeBlank(column, columns, fit) ? "(?:" + cell + ")?" : cell;
    }
    return QRegularExpression::anchoredPattern(pattern + (fit == Fit::Remarked ? R"( (\D.*))" : ""));
}

} // namespace lab
