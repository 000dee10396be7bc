#include "models/evidence/paste/pasted_text.h"

#include <QRegularExpression>

namespace lab {

namespace {

/// Takes away colours, invisible characters, and the inline markup of HTML and Markdown.
QString withoutMarkup(QString line) {
    static const QRegularExpression invisible(R"(\x1b\[[0-9;?]*[A-Za-z]|[\x{FEFF}\x{200B}])");
    static const QRegularExpression markup(
        R"(</?(?:pre|code|br|p|b) ?/?>|(?<!\*)\*\*(?!\*)|\\(?=[_#(\[\])-]))");
    static const QRegularExpression otherSpace(R"(&nbsp;|[\x{A0}\x{2002}-\x{200A}\x{202F}\x{3000}])");
    static const QRegularExpression otherDash(R"([\x{2010}-\x{2015}\x{2212}])");
    return line.remove(invisible).remove(markup).replace(otherSpace, " ").replace(otherDash, "-");
}

/// Takes away what stands before every line of a quotation, a comment, a list or a container's output.
QString withoutQuoting(QString line) {
    static const QRegularExpression marks(R"(^(?:\s*(?:>|&gt;) ?|\s*(?:#|//|\*|•)(?: |$))+)");
    static const QRegularExpression container(R"(^[\w.-]+[-_]\d+ +\| (?!.*\|))");
    static const QRegularExpression backticks(R"(^\s*```\w*\s*$|^\s*`+|`+\s*$)");
    return line.remove(marks).remove(container).remove(backticks);
}

/// Whether the message of a log's line is a line that one of Kafka's tools prints.
bool isToolOutput(const QString& message) {
    static const QRegularExpression topic(R"(Topic:.*Partition(?:Count)? ?:)");
    static const QRegularExpression header(R"(^(?:GROUP|TOPIC|CONSUMER-ID)(?: [-#A-Z()]+){3,}$)");
    static const QRegularExpression member(R"(\S /[\w.:]+ \S+ \d+(?: |$))");
    static const QRegularExpression state(R"(\S:\d+ \(\d+\) .*\w \d+$)");
    const QString text = message.simplified();
    return hasOffsets(text) || text.contains(topic) || text.contains(header) || text.contains(member) ||
           text.contains(state);
}

/// Removes a time stamp and a log level. Empty for a log line, unless its message is a tool's output.
std::optional<QString> withoutLogging(QString line) {
    static const QRegularExpression stamp(R"(^\s*\[?\d{4}-\d\d-\d\d[ T]\d\d:[\d:.,]+(?:Z|[+-][\d:]+)?\]? ?)");
    // A level is a word by itself, and not a part of a name such as "app.ERROR".
    static const QRegularExpression level(
        R"(^.{0,40}?(?<![^\s\[|])(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR)(?![^\s\]:|])[\]:]? ?)");
    static const QRegularExpression library(R"(^\s*(?:SLF4J|log4j:|OpenJDK |Picked up |%\d\|\d))");
    if (line.contains(library)) {
        return std::nullopt;
    }
    if (!line.contains(stamp) || !line.remove(stamp).contains(level)) {
        return line;
    }
    line.remove(level);
    return isToolOutput(line) ? std::optional(line) : std::nullopt;
}

/// Whether the line is a rule under a header or around a table. Single dashes between spaces are not a rule,
/// but empty cells.
bool isRule(const QString& line) {
    static const QRegularExpression onlyStrokes(R"(^[-=~:+|\s\x{2500}-\x{257F}]*$)");
    static const QRegularExpression longStroke(R"([-=~]{2}|[|\x{2500}-\x{257F}])");
    return line.contains(onlyStrokes) && line.contains(longStroke);
}

/// Empty unless the line has bars between its cells. Fewer than three bars may be part of a name.
QStringList cellsBetweenBorders(const QString& line) {
    static const QRegularExpression border("[|│┃║]");
    constexpr qsizetype kFewestParts = 4;
    // Jira doubles the bars of a header.
    const bool isDoubled = line.startsWith("||") && line.endsWith("||");
    QStringList cells = (isDoubled ? QString(line).replace("||", "|") : line).split(border);
    if (cells.size() < kFewestParts) {
        return {};
    }
    if (cells.front().isEmpty()) {
        cells.removeFirst();
    }
    if (cells.back().isEmpty()) {
        cells.removeLast();
    }
    for (QString& cell : cells) {
        cell = cell.remove('`').trimmed();
        cell = cell.isEmpty() ? "-" : cell;
    }
    return cells;
}

PastedLine cleanedLine(int number, const QString& spaced, bool followsGap) {
    static const QRegularExpression remark(
        R"((?: ?(?:<[-=<]|&lt;-|[←⟵⬅👈])| # | (?://|-+>|=+>|--+|\.\.\.|…)(?: |$)).*)");
    QString text = spaced.simplified();
    const QStringList cells = cellsBetweenBorders(text);
    if (!cells.isEmpty()) {
        text = cells.join(' ');
    }
    return {number, spaced, text.remove(remark), followsGap, !cells.isEmpty()};
}

bool endsInHyphen(const QString& text) {
    return text.size() > 1 && text.back() == '-' && text[text.size() - 2].isLetterOrNumber();
}

} // namespace

PastedText::PastedText(const QString& text) {
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    bool followsGap = false;
    for (const QString& pasted : text.split(lineEnd)) {
        ++lastNumber_;
        const std::optional<QString> spaced = withoutLogging(withoutQuoting(withoutMarkup(pasted)));
        if (!spaced) {
            continue;
        }
        const bool isGap = spaced->trimmed().isEmpty() || isRule(*spaced);
        if (!isGap) {
            lines_.push_back(cleanedLine(lastNumber_, *spaced, followsGap));
        }
        followsGap = isGap;
    }
}

QString PastedText::joinedAtWords(int count) const {
    QString joined = line().text;
    for (int ahead = 1; ahead < count && has(ahead); ++ahead) {
        joined += (endsInHyphen(joined) ? "" : " ") + line(ahead).text;
    }
    return joined;
}

QString PastedText::joinedAtEdge(int count) const {
    qsizetype width = 0;
    for (int ahead = 0; ahead < count && has(ahead); ++ahead) {
        width = std::max(width, line(ahead).spaced.size());
    }
    QString joined = line().text;
    for (int ahead = 1; ahead < count && has(ahead); ++ahead) {
        const QString& above = line(ahead - 1).spaced;
        const bool isCutInWord =
            above.size() == width && !above.back().isSpace() && !line(ahead).spaced.front().isSpace();
        joined += (isCutInWord ? "" : " ") + line(ahead).text;
    }
    return joined;
}

bool hasOffsets(const QString& text) {
    static const QRegularExpression offsets(R"(\S \d+(?: (?:-?\d[\d,]*|-|unknown)){3}(?: |$))");
    return text.contains(offsets);
}

} // namespace lab
