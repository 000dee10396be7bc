#include "models/shell/completion.h"

#include "models/shell/quoting.h"
#include "models/shell/tool_list.h"

#include <QRegularExpression>

namespace lab::shell {

namespace {

QStringList commandNames(const KafkaVersion& kafka) {
    QStringList names;
    for (const Tool& tool : allTools()) {
        if (tool.existsUnder(kafka)) {
            names << tool.name + QString(tool.isOfKafka() ? ".sh" : "");
        }
    }
    return names;
}

QStringList optionNames(const Tool& tool, const KafkaVersion& kafka) {
    QStringList names{"--help"};
    for (const Option& option : tool.options.known) {
        names << "--" + option.nameUnder(kafka);
    }
    return names;
}

/// What may follow the words so far. For a path, these are the names in `folder`.
QStringList candidatesAfter(const QStringList& words, const QString& folder, bool isOption,
                            const CompletionSource& source) {
    if (words.isEmpty()) {
        return commandNames(*source.kafka);
    }
    if (isOption) {
        return optionNames(*invocationOf(words, *source.kafka).tool, *source.kafka);
    }
    const std::map<QString, QStringList> values{
        {"--topic", source.topics},
        {"--group", source.groups},
        {"--entity-name", words.contains("groups") ? source.groups : source.topics},
        {"--entity-type", {"topics", "brokers", "groups"}},
        {"--election-type", {"preferred", "unclean"}},
        {"--bootstrap-server", {"localhost:9092"}},
        {"--formatter",
         {"org.apache.kafka.tools.consumer.OffsetsMessageFormatter",
          "org.apache.kafka.tools.consumer.GroupMetadataMessageFormatter"}},
    };
    return values.contains(words.back()) ? values.at(words.back()) : source.listFolder(folder);
}

QString commonStartOf(const QStringList& sorted) {
    const QString& first = sorted.front();
    return first.left(std::ranges::mismatch(first, sorted.back()).in1 - first.begin());
}

/// Matches a separator that is neither escaped nor inside quotes, which may still be open.
QRegularExpression unquoted(const char* separator) {
    return QRegularExpression(QString(R"((?:\\.|'[^']*'?|"(?:\\.|[^"])*"?)(*SKIP)(*FAIL)|)") + separator);
}

} // namespace

Completion complete(const QString& line, const CompletionSource& source) {
    QStringList words = line.split(unquoted("[|;&]")).back().split(unquoted(" "));
    const UnfinishedWord word(words.takeLast());
    const QString& last = word.text();
    words.removeAll("");
    const QString start = last.section('/', -1);

    QStringList candidates = candidatesAfter(words, last.chopped(start.size()), last.startsWith('-'), source);
    candidates.removeIf([&start](const QString& candidate) { return !candidate.startsWith(start); });
    candidates.sort();
    if (candidates.isEmpty()) {
        return {line};
    }
    const bool endsWord = candidates.size() == 1 && !candidates.front().endsWith('/');
    const QString more = commonStartOf(candidates).mid(start.size());
    return {line + word.continuedBy(more) + (endsWord ? word.ending() : QString()), candidates};
}

} // namespace lab::shell
