#include "models/evidence/paste/paste_reader.h"

#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QProcess>

namespace lab {

namespace {

/// The topic that a group gets if the text has only its state or its members.
constexpr const char* kMadeUpTopic = "unnamed-topic";

/// The first argument of rpk's "group describe" or "topic describe" that is not an option or its value.
QString subjectOfRpk(const QString& arguments) {
    static const QRegularExpression takesValue("^(?:-X|--(?!print|stable|regex|verbose|tls-enabled)[^=]+)$");
    const QStringList words = QProcess::splitCommand(QString(arguments).replace('\'', '"'));
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index].contains(takesValue)) {
            ++index;
        } else if (!words[index].startsWith('-')) {
            return words[index];
        }
    }
    return {};
}

} // namespace

Paste PasteReader::read(const QString& text, const std::optional<std::string>& topic) {
    if (text.size() > limits::kPasteBytes) {
        throw InputError(
            filled(tr("the text is larger than the limit of %1 MiB"), limits::kPasteBytes >> 20));
    }
    PasteReader reader(text, topic);
    while (reader.text_.has()) {
        reader.readNext();
    }
    return reader.finish();
}

PasteReader::PasteReader(const QString& text, const std::optional<std::string>& topic)
    : text_(text), draft_{.givenTopic = topic} {}

void PasteReader::readNext() {
    if (readWarning() || readEllipsis() || tables_.readHeader()) {
        return;
    }
    if (kafkaTopics_.read() || kcat_.read() || rpk_.read()) {
        tables_.closeTable();
        return;
    }
    // Rows are tried before commands, because the names in a row may look like a command.
    if (tables_.readRow() || tables_.readRowWithoutHeader()) {
        return;
    }
    if (readCommand() || readJson()) {
        tables_.closeTable();
    } else {
        tables_.skipLine();
    }
}

/// Reads what kafka-consumer-groups says above the table of a group that is not stable.
bool PasteReader::readWarning() {
    static const QRegularExpression warning(
        R"(Consumer ?group ?['`‘"“](.+)['`’"”] ?(?:(has ?no ?active ?members)|is ?rebalancing))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int kMostLines = 3;
    const PastedLine& first = text_.line();
    if (!first.text.contains("Consumer group", Qt::CaseInsensitive)) {
        return false;
    }
    for (int lines = 1; lines <= kMostLines && text_.has(lines - 1); ++lines) {
        const QRegularExpressionMatch atWords = warning.match(text_.joinedAtWords(lines));
        const QRegularExpressionMatch match =
            atWords.hasMatch() ? atWords : warning.match(text_.joinedAtEdge(lines));
        if (match.hasMatch() && match.capturedStart() < first.text.size() &&
            !resemblesRow(text_.joinedAtWords(lines))) {
            draft_.namedGroup = match.captured(1);
            draft_.isAboutShareGroups = false;
            draft_.group(draft_.namedGroup).addWarning(match.hasCaptured(2), first.number);
            text_.skip(lines);
            return true;
        }
    }
    return false;
}

/// A command ends a table, and may name the group or the topic of the next.
bool PasteReader::readCommand() {
    static const QRegularExpression prompt(R"(^(?:[$%❯➜](?: |$)|\[\S+@.*\] ?[$#]|\S+@\S+:\S*[$#]|PS .*>))");
    static const QRegularExpression tool(
        R"(kafka-(?:consumer-groups|share-groups|topics)\S* .*(?:--|\\$)|\brpk (group|topic) describe\b([^|]*))");
    static const QRegularExpression group(R"re(--group[ =](?:'([^']+)'|"([^"]+)"|(\S+)))re");
    const QString line = text_.line().spaced.simplified();
    const QRegularExpressionMatch command = tool.match(line);
    // After a backslash or a line wrap, --group may be on a line without the command.
    const QRegularExpressionMatch option = group.match(line);
    if ((!command.hasMatch() && !option.hasMatch() && !line.contains(prompt)) || hasOffsets(line)) {
        return false;
    }
    if (command.hasMatch()) {
        const QString subject = subjectOfRpk(command.captured(2));
        draft_.namedGroup = command.captured(1) == "group" ? subject : QString();
        draft_.namedTopic = command.captured(1) == "topic" ? subject : QString();
        draft_.isAboutShareGroups = command.captured().startsWith("kafka-share-groups");
    }
    if (option.hasMatch()) {
        draft_.namedGroup = option.captured(1) + option.captured(2) + option.captured(3);
    }
    text_.skip();
    return true;
}

/// Reads the dots that people write for lines that they leave out.
bool PasteReader::readEllipsis() {
    static const QRegularExpression dots(R"(^[\[(<]?(?:\.{3,}|…+|⋮|\. \. \.|snip)[\])>]?$)");
    if (!text_.line().text.contains(dots)) {
        return false;
    }
    draft_.topics.allowGaps();
    draft_.assumptions << tr("Whatever the text leaves out with \"...\" is missing here too.");
    text_.skip();
    return true;
}

bool PasteReader::readJson() {
    static const QRegularExpression key(R"("partitions?" ?:)");
    if (!text_.line().text.contains(key)) {
        return false;
    }
    if (!std::exchange(hasJson_, true)) {
        draft_.unread.push_back({text_.line().number, tr("JSON is not read; paste the tool's plain output")});
    }
    text_.skip();
    return true;
}

Paste PasteReader::finish() const {
    Paste paste{.liveBrokers = draft_.liveBrokers, .hasKafka4Output = draft_.hasKafka4Output};
    reportUnread(paste);
    paste.assumptions << draft_.assumptions;
    paste.assumptions.removeDuplicates();
    draft_.topics.mergeInto(paste);
    mergeGroups(paste);

    const auto hasMembers = [](const auto& entry) {
        return entry.second.hasMembers();
    };
    if (paste.partitions.empty() && std::ranges::none_of(paste.groups, hasMembers)) {
        refuseEmptyText();
    }
    return paste;
}

void PasteReader::mergeGroups(Paste& paste) const {
    std::set<std::string> described;
    for (const auto& [name, partition] : paste.partitions) {
        described.insert(name.topic);
    }
    std::erase_if(described, isReservedTopic);
    for (const auto& [id, tables] : draft_.groups) {
        const bool isGuessed = !draft_.givenTopic && described.size() == 1 && !tables.namesTopics();
        tables.mergeInto(paste, id, isGuessed ? *described.begin() : draft_.givenTopic);
        PastedGroup& group = paste.groups.at(id);
        const bool needsTopic = group.topics.empty() && group.hasMembers();
        if (needsTopic) {
            group.topics = {kMadeUpTopic};
        }
        if (isGuessed || needsTopic) {
            paste.assumptions << filled(tr("The text names no topic of group %1, so it is taken to read %2."),
                                        id, isGuessed ? *described.begin() : kMadeUpTopic);
        }
    }
}

void PasteReader::reportUnread(Paste& paste) const {
    for (const Diagnostic& unread : draft_.unread) {
        paste.assumptions << filled(tr("Left out from line %1: %2."), unread.line, unread.cause);
    }
    QStringList strays;
    for (const int line : draft_.strayLines) {
        strays << toText(line);
    }
    if (!strays.isEmpty()) {
        paste.assumptions << filled(tr("Taken for a remark, and not read: line %1."), Words::list(strays));
    }
}

void PasteReader::refuseEmptyText() const {
    if (!draft_.unread.empty()) {
        throw InputError(draft_.unread.front());
    }
    if (tables_.lastHeader() > 0) {
        throw InputError({tables_.lastHeader(),
                          tr("this table has no rows, and the text has nothing else; is it cut off?")});
    }
    throw InputError({1, tr("the text has nothing that kafka-consumer-groups --describe, kafka-topics "
                            "--describe, rpk or kcat -L prints")});
}

} // namespace lab
