#include "models/import/paste_reader.h"

#include "models/io/errors.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr const char* kUnnamedGroup = "pasted";

/// What libraries print between the rows, and what chats and web pages put around them.
bool isChatter(const QString& text) {
    static const QRegularExpression chatter(
        R"(^(?:\[?\d{4}-\d\d-\d\d[ T]|\[?(?:WARN|WARNING|INFO|ERROR|DEBUG)[\]: ]|(?:Warning|Error|Note|SLF4J|log4j)\b.{0,4}:|OpenJDK |Picked up |```|[-=]{3,}(?: [-=]+)*$))");
    return text.contains(chatter);
}

} // namespace

Paste PasteReader::read(const QString& text, const std::optional<std::string>& topic) {
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    static const QRegularExpression invisible(R"(\x1b\[[0-9;?]*[A-Za-z]|[\x{FEFF}\x{200B}])");
    if (text.size() > limits::kPasteBytes) {
        throw InputError(
            filled(tr("the text is larger than the limit of %1 MiB"), limits::kPasteBytes >> 20));
    }
    PasteReader reader;
    for (QString& line : text.split(lineEnd)) {
        ++reader.line_;
        reader.readLine(line.remove(invisible).simplified());
    }
    return reader.finish(topic);
}

void PasteReader::readLine(const QString& text) {
    if (text.isEmpty() || readRemark(text)) {
        return;
    }
    if (std::optional<TableLayout> layout = TableLayout::ofHeader(text)) {
        openTable(std::move(*layout));
        return;
    }
    // A row comes before any noise, which its names may resemble.
    const bool isSkipping = layout_ && layout_->kind() == TableLayout::Kind::Other;
    if (const std::optional<TableLayout::Row> row =
            layout_ && !isSkipping ? layout_->read(text) : std::nullopt) {
        addRow(*row);
    } else if (topics_.read(text, line_) || (!isChatter(text) && readCommand(text))) {
        layout_.reset();
    } else if (!isSkipping && !isChatter(text) && looksLikeRow(text)) {
        refuseRow();
    }
}

void PasteReader::openTable(TableLayout layout) {
    if (layout.isCutOff()) {
        throw InputError(
            {line_, filled(tr("this header ends early, at %1; are the lines cut off or wrapped?"),
                           layout.columns().back())});
    }
    layout_ = std::move(layout);
    header_ = line_;
    rowGroup_.clear();
}

/// A prompt ends a table.
bool PasteReader::readCommand(const QString& text) {
    static const QRegularExpression command(
        R"(^(?:[$#%>❯➜](?: |$)|\[\S+@.*\][$#]|\S+@\S+:\S*[$#]|PS .*>)|kafka-(?:consumer-groups|topics)\S* .*--)");
    static const QRegularExpression group(R"re(--group[ =](?:'([^']+)'|"([^"]+)"|(\S+)))re");
    if (!text.contains(command)) {
        return false;
    }
    const QRegularExpressionMatch match = group.match(text);
    // With a backslash, the command goes on in the next line.
    if (match.hasMatch() || text.contains("kafka-")) {
        namedGroup_ = match.captured(1) + match.captured(2) + match.captured(3);
    }
    return true;
}

bool PasteReader::readRemark(const QString& text) {
    static const QRegularExpression remark(
        R"(Consumer group ['`](.+)['`] (has no active members|is rebalancing))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = remark.match(text);
    if (match.hasMatch()) {
        namedGroup_ = match.captured(1);
        const bool isEmpty = match.captured(2).startsWith('h', Qt::CaseInsensitive);
        groups_[{namedGroup_.toStdString()}].addRemark(isEmpty ? "Empty" : "PreparingRebalance", line_);
    }
    return match.hasMatch();
}

void PasteReader::refuseRow() const {
    if (!layout_) {
        throw InputError(
            {line_,
             tr("this looks like a row of kafka-consumer-groups, but there is no header line above it")});
    }
    throw InputError(
        {line_, filled(tr("this row does not fit the columns of line %1 (%2); is it cut off or wrapped?"),
                       header_, layout_->columns().join(' '))});
}

void PasteReader::addRow(const TableLayout::Row& row) {
    const QString fallback = namedGroup_.isEmpty() ? kUnnamedGroup : namedGroup_;
    hasUnnamedGroup_ = hasUnnamedGroup_ || (!row.contains("GROUP") && namedGroup_.isEmpty());
    rowGroup_ = row.value("GROUP");
    groups_[{row.value("GROUP", fallback).toStdString()}].addRow(header_, *layout_, row, line_);
}

/// Such a line must not be passed over as noise, or the group would silently lack something.
bool PasteReader::looksLikeRow(const QString& text) const {
    static const QRegularExpression offsets(R"(\S \d+ (?:\d+|-) (?:\d+|-) (?:-?\d+|-)(?: |$))");
    static const QRegularExpression memberId(
        R"([0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12} ?\S*/\S)");
    static const QRegularExpression withGroup(R"(^\S+ [\w.-]+ \d+(?: [\d-]+)*$)");
    static const QRegularExpression withoutGroup(R"(^[\w.-]+ \d+(?: [\d-]+)*(?: \S+){0,3}$)");
    if (text.contains(offsets) || text.contains(memberId)) {
        return true;
    }
    if (!layout_) {
        return false;
    }
    if (!layout_->has("GROUP")) {
        return layout_->kind() == TableLayout::Kind::Offsets && text.contains(withoutGroup);
    }
    const QString group = rowGroup_.isEmpty() ? namedGroup_ : rowGroup_;
    return text.contains(withGroup) ||
           (!group.isEmpty() && (text.startsWith(group + ' ') || group.startsWith(text)));
}

Paste PasteReader::finish(const std::optional<std::string>& topic) {
    Paste paste;
    topics_.mergeInto(paste);
    std::set<std::string> described;
    for (const auto& [name, partition] : paste.partitions) {
        described.insert(name.topic);
    }
    described.erase(std::string(kOffsetsTopicName));
    for (const auto& [id, tables] : groups_) {
        const bool isGuessed = !topic && described.size() == 1 && !tables.namesTopics();
        tables.mergeInto(paste, id, isGuessed ? *described.begin() : topic);
        if (isGuessed) {
            paste.assumptions << filled(tr("The text names no topic of group %1, so it is taken to read %2."),
                                        id, *described.begin());
        }
    }
    if (hasUnnamedGroup_) {
        paste.assumptions << filled(tr("The text does not name the group, so it is called \"%1\"."),
                                    kUnnamedGroup);
    }

    const auto hasMembers = [](const auto& entry) {
        return !entry.second.members.empty() || entry.second.unlistedMembers > 0;
    };
    if (paste.partitions.empty() && std::ranges::none_of(paste.groups, hasMembers)) {
        throw InputError(
            header_ > 0
                ? Diagnostic{header_,
                             tr("this table has no rows, and the text has nothing else; is it cut off?")}
                : Diagnostic{1, tr("the text has nothing that kafka-consumer-groups --describe or "
                                   "kafka-topics --describe prints")});
    }
    return paste;
}

} // namespace lab
