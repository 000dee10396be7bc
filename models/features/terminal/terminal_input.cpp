#include "models/features/terminal/terminal_input.h"

#include "broker/kafka/protocol/log_admin_messages.h"
#include "broker/kafka/storage/file_format.h"
#include "models/shell/builtins/builtins.h"
#include "models/shell/quoting.h"
#include "models/text/words.h"

namespace lab {

namespace {

/// A snapshot has only the leaders' logs, whose segments are nearly always those of their followers too.
QStringList segmentFilesOf(const Snapshot& snapshot, TopicPartition partition) {
    QStringList names{"leader-epoch-checkpoint"};
    if (snapshot.flow && snapshot.flow->logs.contains(partition)) {
        const PartitionLog& log = snapshot.flow->logs.at(partition);
        for (std::size_t segment = 0; segment < log.segmentCount(); ++segment) {
            const QString stem = toText(fileStemOf(log.segment(segment)));
            names << stem + ".log" << stem + ".index" << stem + ".timeindex";
        }
    }
    return names;
}

/// The paths of the brokers' folders and, inside `folder`, of their files.
QStringList logPathsNear(const Snapshot& snapshot, const QString& folder) {
    QStringList paths;
    for (const BrokerView& broker : snapshot.cluster.brokers) {
        const QString home = toText(logDirOf(broker.id)) + '/';
        paths << home;
        for (const TopicPartition partition :
             folder.startsWith(home) ? snapshot.metadata.partitions() : Partitions()) {
            const QString own = home + toText(snapshot.names->partition(partition)) + '/';
            if (contains(snapshot.metadata.find(partition)->replicas, broker.id)) {
                paths << own;
                for (const QString& file :
                     own == folder ? segmentFilesOf(snapshot, partition) : QStringList()) {
                    paths << own + file;
                }
            }
        }
    }
    return paths;
}

QStringList namesInFolder(const Snapshot& snapshot, const QString& path) {
    const QString folder = path == "/" ? path : path + '/';
    QStringList names;
    for (const QString& inside : snapshot.machine.files.paths() + logPathsNear(snapshot, folder)) {
        if (inside.startsWith(folder) && inside != folder) {
            names << inside.mid(folder.size()).section('/', 0, 0, QString::SectionIncludeTrailingSep);
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace

const shell::TerminalView& terminalIn(const Snapshot& snapshot, std::int32_t number) {
    static const shell::TerminalView unused;
    const auto found = snapshot.terminals.find(number);
    return found != snapshot.terminals.end() ? found->second : unused;
}

shell::CompletionSource completionSourceOf(const Snapshot& snapshot, std::int32_t terminal) {
    shell::CompletionSource source{snapshot.cluster.config->kafka};
    for (TopicId topic; indexOf(topic) < snapshot.metadata.topics.size(); ++topic.value) {
        if (snapshot.metadata.partitionCount(topic) > 0) {
            source.topics << toText(snapshot.names->topics[topic]);
        }
    }
    for (const GroupView& group : snapshot.groups) {
        source.groups << toText(group.id);
    }
    source.listFolder = [&snapshot, terminal](const QString& folder) {
        return namesInFolder(snapshot, shell::absolutePath(terminalIn(snapshot, terminal).folder, folder));
    };
    return source;
}

QStringList typedHistory(const Snapshot& snapshot) {
    constexpr qsizetype kLongestHistory = 500;
    QStringList lines;
    for (const TimedAction& timed : std::views::reverse(snapshot.scenario->actions)) {
        const auto* typed = std::get_if<TypeText>(&timed.action);
        const QString line = typed != nullptr && timed.at <= snapshot.now ? toText(typed->text) : QString();
        if (!line.trimmed().isEmpty() && !line.contains('\n') && !lines.contains(line) &&
            lines.size() < kLongestHistory) {
            lines.prepend(line);
        }
    }
    return lines;
}

std::optional<QString> fileToEditIn(const QString& line) {
    const QStringList words = line.simplified().split(' ');
    return words.size() == 2 && shell::editorNames().contains(words.front()) ? std::optional(words.back())
                                                                             : std::nullopt;
}

QString commandToWrite(const QString& file, const QString& text) {
    const QStringList lines = shell::linesIn(text);
    QString delimiter = "EOF";
    while (text.contains(delimiter)) {
        delimiter += '_';
    }
    return (QStringList{filled("cat > %1 <<%2", shell::quotedWord(file), delimiter)} + lines +
            QStringList{delimiter})
        .join('\n');
}

} // namespace lab
