#include "models/evidence/paste/table_finder.h"

namespace lab {

namespace {

constexpr int kMostLinesOfHeader = 8;
/// A member's row lists all its partitions, and so can be very long.
constexpr int kMostLinesOfRow = 60;

qsizetype unknownAmong(const QStringList& columns) {
    return columns.size() - std::ranges::count_if(columns, TableColumns::isKnown);
}

bool areColumnsOfHeader(QStringList columns) {
    const qsizetype unknown = unknownAmong(columns);
    const qsizetype known = columns.size() - unknown;
    return columns.removeDuplicates() == 0 && (unknown == 0 ? known >= 3 : known >= 4 && unknown <= 2);
}

/// What kafka-consumer-groups and rpk have printed over the years, the commonest first.
const std::vector<TableLayout>& usualLayouts() {
    static const std::vector<TableLayout> layouts = [] {
        const QString offsets = "CURRENT-OFFSET LOG-END-OFFSET LAG ";
        const QString owner = "CONSUMER-ID HOST CLIENT-ID";
        const QString ownerInRpk = "CONSUMER-ID CLIENT-ID HOST";
        const QString member = "CONSUMER-ID GROUP-INSTANCE-ID HOST CLIENT-ID #PARTITIONS";
        const QString epochs = " CURRENT-EPOCH CURRENT-ASSIGNMENT TARGET-EPOCH TARGET-ASSIGNMENT";
        const QString state = "GROUP COORDINATOR ASSIGNMENT-STRATEGY STATE ";
        std::vector<TableLayout> all;
        for (const QString& header : QStringList{
                 "GROUP TOPIC PARTITION " + offsets + owner,
                 "TOPIC PARTITION " + offsets + owner,
                 "GROUP TOPIC PARTITION LEADER-EPOCH " + offsets + owner,
                 "GROUP TOPIC PARTITION " + offsets + "OWNER",
                 "TOPIC PARTITION " + offsets + ownerInRpk,
                 "TOPIC PARTITION CURRENT-OFFSET LOG-START-OFFSET LOG-END-OFFSET LAG " + ownerInRpk,
                 "GROUP " + member,
                 "GROUP " + member + " ASSIGNMENT",
                 "GROUP " + member + epochs,
                 "GROUP " + member + epochs + " UPGRADED",
                 state + "#MEMBERS",
                 state + "GROUP-EPOCH TARGET-ASSIGNMENT-EPOCH #MEMBERS",
             }) {
            all.emplace_back(header.split(' '));
        }
        return all;
    }();
    return layouts;
}

/// Whether the cells look right for their columns. A row without a header has no other evidence of its
/// layout.
bool isPlausibleWithoutHeader(const TableLayout::Match& match) {
    static const QRegularExpression number(R"(^\d+$)");
    static const QRegularExpression oldOwner(R"(_/|-\d+$)");
    const TableLayout::Row& row = match.row;
    if (row["GROUP"].contains(' ') || row["TOPIC"].contains(number) ||
        (row.contains("OWNER") && !row["OWNER"].contains(oldOwner))) {
        return false;
    }
    if (match.fit >= Fit::Spaced || match.idsAgree() || row.contains("STATE")) {
        return true;
    }
    return row.contains("LAG") &&
           row["LAG"].toLongLong() == row["LOG-END-OFFSET"].toLongLong() - row["CURRENT-OFFSET"].toLongLong();
}

} // namespace

std::optional<TableFinder::Header> TableFinder::header() const {
    if (!TableColumns::isKnown(TableColumns::namedIn(text_.line().text).value(0))) {
        return std::nullopt;
    }
    QStringList best;
    int bestLines = 0;
    for (int lines = 1; lines <= kMostLinesOfHeader && text_.has(lines - 1); ++lines) {
        for (const QString& joined : {text_.joinedAtEdge(lines), text_.joinedAtWords(lines)}) {
            const QStringList columns = TableColumns::namedIn(joined);
            if (columns != best && areColumnsOfHeader(columns) &&
                (best.isEmpty() || unknownAmong(columns) <= unknownAmong(best))) {
                best = columns;
                bestLines = lines;
            }
        }
    }
    return best.isEmpty() ? std::nullopt
                          : std::optional(Header{TableLayout(best, text_.line().spaced), bestLines});
}

bool TableFinder::isAtForeignHeader() const {
    static const QRegularExpression number(R"((?:^| )\d+(?: |$))");
    const PastedLine& line = text_.line();
    const QStringList columns = TableColumns::namedIn(line.text);
    const bool isSetLikeTable =
        line.hasBorders || line.text.isUpper() || line.spaced.count("  ") > 1 || line.spaced.count('\t') > 1;
    return columns.size() >= 3 && unknownAmong(columns) < columns.size() && isSetLikeTable && text_.has(1) &&
           text_.line(1).text.contains(number);
}

std::optional<TableFinder::Row> TableFinder::row(const TableLayout& layout,
                                                 std::optional<qsizetype> wrapWidth) const {
    std::optional<Row> best;
    if (std::optional<TableLayout::Match> match = layout.read(text_.line())) {
        best = Row{std::move(*match)};
    }
    for (int lines = 2; lines <= kMostLinesOfRow && text_.has(lines - 1); ++lines) {
        const PastedLine& last = text_.line(lines - 1);
        // A complete row can only be improved by the line right under it.
        const bool isSettled = best && best->match.fit > Fit::Remarked && lines > best->lines + 2;
        if (isSettled || last.hasBorders || (best && last.followsGap && !wrapWidth) || layout.read(last)) {
            break;
        }
        const std::optional<TableLayout::Match> atWords = readJoined(layout, text_.joinedAtWords(lines));
        if (atWords && (!best || atWords->rank() > best->match.rank())) {
            best = Row{*atWords, lines};
        }
        const std::optional<TableLayout::Match> atEdge = readJoined(layout, text_.joinedAtEdge(lines));
        if (atEdge && (!best || atEdge->rank() > best->match.rank() ||
                       (atEdge->rank() == best->match.rank() && seemsCutAtEdge(lines, wrapWidth)))) {
            best = Row{*atEdge, lines};
        }
    }
    return best;
}

std::optional<TableLayout> TableFinder::guessLayout() const {
    static const QRegularExpression nameAndNumber(R"(\S \d+(?: |$))");
    const QString& first = text_.line().text;
    if (!resemblesRow(first) && !(first.contains(nameAndNumber) && resemblesRow(text_.joinedAtWords(2)))) {
        return std::nullopt;
    }
    const TableLayout* best = nullptr;
    std::optional<Row> bestRow;
    for (const TableLayout& layout : usualLayouts()) {
        const std::optional<Row> found = row(layout, std::nullopt);
        if (found && isPlausibleWithoutHeader(found->match) &&
            (!bestRow || found->match.rank() > bestRow->match.rank())) {
            best = &layout;
            bestRow = found;
        }
    }
    return best != nullptr ? std::optional(*best) : std::nullopt;
}

/// Joined lines must pass stricter checks than a single line, or prose would be taken for cells.
std::optional<TableLayout::Match> TableFinder::readJoined(const TableLayout& layout,
                                                          const QString& joined) const {
    std::optional<TableLayout::Match> match = layout.read(joined);
    if (!match || (match->fit == Fit::Masked && !match->idsAgree())) {
        return std::nullopt;
    }
    const QString group = match->row.value("GROUP");
    return group.contains(' ') && !text_.line().text.startsWith(group + ' ') ? std::nullopt : match;
}

/// Breaks the tie if a row fits whether it was wrapped between words or at a terminal's edge, as when it is
/// cut within its last cell. The only sign of an edge is that nearby lines are exactly as long.
bool TableFinder::seemsCutAtEdge(int lines, std::optional<qsizetype> wrapWidth) const {
    const qsizetype width = text_.line(lines - 2).spaced.size();
    if (lines > 2 && width == text_.line().spaced.size()) {
        return true;
    }
    const bool isWidthOfOthers =
        width == wrapWidth || (text_.has(lines) && width == text_.line(lines).spaced.size());
    const QString& rest = text_.line(lines - 1).text;
    return isWidthOfOthers && !rest.contains(' ') && !rest.startsWith("..");
}

} // namespace lab
