#include "models/shell/builtins/arguments.h"

#include "broker/kafka/storage/file_format.h"
#include "models/shell/program/log_folders.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

QString textOfFile(const ToolContext& context, const QString& name) {
    const QString path = context.pathOf(name);
    if (const std::optional<QString> text = context.machine.files.read(path)) {
        return *text;
    }
    const std::optional<LogFile> file = findLogFile(context.world(), path);
    if (!file) {
        throw Failure(name + (listLogFolder(context.world(), path) ? ": Is a directory"
                                                                   : ": No such file or directory"));
    }
    if (file->kind != LogFile::Kind::LeaderEpochs) {
        throw Failure(
            filled("%1 is binary. Read it with: kafka-dump-log.sh --files %1 --print-data-log", name));
    }
    return toText(encodeLeaderEpochs(file->replica->log()));
}

} // namespace

Arguments::Arguments(const QStringList& words, const QString& known) {
    for (const QString& word : words) {
        if (word.size() < 2 || !word.startsWith('-')) {
            operands << word;
        } else if (std::ranges::all_of(word.mid(1),
                                       [&known](QChar letter) { return known.contains(letter); })) {
            letters += word.mid(1);
        } else {
            failForLackOf(filled("the option %1 of this command", word));
        }
    }
}

QStringList linesOfFiles(const ToolContext& context, const QStringList& names) {
    QStringList lines;
    TextSize size;
    for (const QString& name : names) {
        for (const QString& line : linesIn(textOfFile(context, name))) {
            size.add(line);
            lines << line;
        }
        if (size.exceeds(kMostOutput)) {
            failForLackOf(filled("room for more than %1 lines or %2 letters of files at once",
                                 kMostOutput.lines, kMostOutput.letters));
        }
    }
    return lines;
}

} // namespace lab::shell
