#include "models/shell/tool_list.h"

#include "models/shell/builtins/builtins.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab::shell {

namespace {

const QStringList kToolsThatTheLabLacks{"kafka-storage",
                                        "kafka-features",
                                        "kafka-cluster",
                                        "kafka-acls",
                                        "kafka-consumer-perf-test",
                                        "kafka-broker-api-versions",
                                        "kafka-metadata-shell",
                                        "kafka-streams-application-reset",
                                        "kafka-verifiable-producer",
                                        "kafka-verifiable-consumer",
                                        "zookeeper-server-start",
                                        "zookeeper-server-stop",
                                        "zookeeper-shell",
                                        "connect-standalone",
                                        "connect-distributed"};

void printOverview(const ToolContext& context) {
    constexpr qsizetype kNameWidth = 30;
    QStringList ownCommands;
    for (const Tool& tool : allTools()) {
        if (!tool.isOfKafka()) {
            ownCommands << tool.name;
        } else if (tool.existsUnder(context.kafka())) {
            context.print(QString(tool.name).leftJustified(kNameWidth) + tool.summary);
        }
    }
    context.print(
        filled("\nAlso: %1\nAdd --help to any of them. Pipes, > FILE, <<EOF, && and a trailing & work too.",
               ownCommands.join(' ')));
}

/// Its one argument is the name that was typed.
void reportUnknownCommand(const ToolContext& context) {
    const QString name = toolNameIn(context.arguments.front());
    context.printError(context.arguments.front() + ": command not found");
    context.exit(false);

    QStringList names;
    for (const Tool& tool : allTools()) {
        names << tool.name;
    }
    if (names.contains(name)) {
        context.hint(filled(
            QCoreApplication::translate(
                "Shell", "Kafka %1 does not have this tool. The scenario's cluster chooses the version."),
            context.kafka().name));
    } else if (kToolsThatTheLabLacks.contains(name)) {
        context.hint(QCoreApplication::translate(
            "Shell", "Rebalance Lab does not have this tool of Kafka's. Its cluster is running already, and "
                     "needs no setting up. help lists the tools that it has."));
    } else if (const std::optional<QString> meant = nearestWord(name, names)) {
        context.hint(filled(QCoreApplication::translate("Shell", "Did you mean %1?"), *meant));
    } else {
        context.hint(QCoreApplication::translate("Shell",
                                                 "This is the lab's own shell, which starts no program of "
                                                 "the computer. help lists its commands."));
    }
}

std::vector<Tool> makeAllTools() {
    std::vector<Tool> tools{topicsTool(),           consoleProducerTool(),
                            consoleConsumerTool(),  consumerGroupsTool(),
                            configsTool(),          reassignPartitionsTool(),
                            leaderElectionTool(),   getOffsetsTool(),
                            deleteRecordsTool(),    dumpLogTool(),
                            logDirsTool(),          groupsTool(),
                            shareGroupsTool(),      consoleShareConsumerTool(),
                            transactionsTool(),     metadataQuorumTool(),
                            producerPerfTestTool(), serverStartTool(),
                            serverStopTool()};
    for (const std::vector<Tool>& commands :
         {processCommands(), fileCommands(), filterCommands(), simpleCommands()}) {
        tools.insert(tools.end(), commands.begin(), commands.end());
    }
    tools.push_back({"help", "help lists the commands.", printOverview});
    return tools;
}

} // namespace

const std::vector<Tool>& allTools() {
    static const std::vector<Tool> tools = makeAllTools();
    return tools;
}

QString toolNameIn(const QString& word) {
    static const QRegularExpression suffix(R"(\.(sh|bat)\z)");
    return word.section('/', -1).remove(suffix);
}

Invocation invocationOf(QStringList words, const KafkaVersion& kafka) {
    static const Tool unknown{.run = reportUnknownCommand};
    while (words.size() > 1 && QStringList{"nohup", "sudo", "sh", "bash"}.contains(words.front())) {
        words.removeFirst();
    }
    const bool namesClass = words.size() > 1 && toolNameIn(words.front()) == "kafka-run-class";
    if (namesClass) {
        words.removeFirst();
    }

    const QString first = words.takeFirst();
    const auto found = std::ranges::find_if(allTools(), [&](const Tool& tool) {
        // Most classes have moved to another package over the years.
        const bool isNamed = namesClass ? tool.isOfKafka() && QString(tool.mainClass).section('.', -1) ==
                                                                  first.section('.', -1)
                                        : tool.name == toolNameIn(first);
        return isNamed && tool.existsUnder(kafka);
    });
    return found != allTools().end() ? Invocation{&*found, words} : Invocation{&unknown, {first}};
}

} // namespace lab::shell
