#include "models/features/terminal/equivalent_commands.h"

#include "broker/core/overloaded.h"
#include "models/scenario/part.h"
#include "models/shell/program/columns.h"
#include "models/shell/quoting.h"
#include "models/text/words.h"

namespace lab {

namespace {

using shell::quotedWord;

QString toolCall(const char* tool, const QString& options) {
    return filled("%1.sh --bootstrap-server localhost:9092 %2", tool, options).trimmed();
}

QString createCommand(const TopicSpec& topic) {
    QStringList assignment;
    for (const Brokers& replicas : topic.replicas) {
        assignment << shell::commaList(replicas).replace(',', ':');
    }
    QString options = assignment.isEmpty() ? filled("--partitions %1 --replication-factor %2",
                                                    topic.partitions, topic.replicationFactor)
                                           : "--replica-assignment " + assignment.join(',');
    for (const auto& [key, value] : topic.config) {
        options += " --config " + quotedWord(filled("%1=%2", key, value));
    }
    return toolCall("kafka-topics", filled("--create --topic %1 %2", topic.name, options));
}

/// Empty if the settings are the same.
QString alterCommand(const char* entityType, const std::string& name, const Config& before,
                     const Config& after) {
    QStringList added;
    QStringList deleted;
    for (const auto& [key, value] : after) {
        if (!before.contains(key) || before.at(key) != value) {
            added << filled(contains(value, ',') ? "%1=[%2]" : "%1=%2", key, value);
        }
    }
    for (const auto& [key, value] : before) {
        if (!after.contains(key)) {
            deleted << toText(key);
        }
    }
    const QString changes = (added.isEmpty() ? "" : " --add-config " + quotedWord(added.join(','))) +
                            (deleted.isEmpty() ? "" : " --delete-config " + deleted.join(','));
    return changes.isEmpty()
               ? QString()
               : toolCall("kafka-configs", filled("--alter --entity-type %1 --entity-name %2%3", entityType,
                                                  quotedWord(toText(name)), changes));
}

QString growCommand(const AddPartitions& growth) {
    return toolCall("kafka-topics", filled("--alter --topic %1 --partitions %2", growth.topic, growth.total));
}

/// The moves of one click go into one plan, as the tool starts no second while the first is under way.
QString reassignCommands(const std::vector<Reassign>& moves) {
    QStringList entries;
    for (const Reassign& move : moves) {
        entries << filled(R"({"topic":"%1","partition":%2,"replicas":[%3]})", move.partition.topic,
                          move.partition.partition, shell::commaList(move.replicas));
    }
    const QString throttle = moves.front().throttle ? " --throttle " + toText(*moves.front().throttle) : "";
    return filled(
        "cat > plan.json <<EOF\n{\"version\":1,\"partitions\":[%1]}\nEOF\n%2", entries.join(','),
        toolCall("kafka-reassign-partitions", "--reassignment-json-file plan.json --execute" + throttle));
}

QString resetCommand(const ResetOffsets& reset) {
    const Overloaded option{
        [](LogEnd end) { return QString(end == LogEnd::Earliest ? "--to-earliest" : "--to-latest"); },
        [](Offset offset) { return "--to-offset " + toText(offset); },
    };
    return toolCall("kafka-consumer-groups",
                    filled("--reset-offsets --group %1 --all-topics %2 --execute",
                           quotedWord(toText(reset.group)), std::visit(option, reset.to)));
}

} // namespace

QString EquivalentCommands::ofChange(const Scenario& present, const Scenario& changed) const {
    QStringList commands = ofTopics(present.setup, changed.setup) + ofClients(present.setup, changed.setup);
    std::vector<Reassign> moves;
    auto known = present.actions.begin();
    for (const TimedAction& timed : changed.actions) {
        known = std::ranges::lower_bound(known, present.actions.end(), timed.at, {}, &TimedAction::at);
        if (known != present.actions.end() && *known == timed) {
            ++known;
        } else if (const auto* move = std::get_if<Reassign>(&timed.action)) {
            moves.push_back(*move);
        } else {
            commands << of(timed.action);
        }
    }
    commands << (moves.empty() ? QString() : reassignCommands(moves));
    commands.removeAll(QString());
    return commands.join('\n');
}

QStringList EquivalentCommands::ofTopics(const Setup& present, const Setup& changed) {
    QStringList commands;
    for (const TopicSpec& topic :
         present.topics == changed.topics ? std::vector<TopicSpec>() : changed.topics) {
        const TopicSpec* before = findNamed(present.topics, topic.name);
        if (before == nullptr) {
            commands << createCommand(topic);
            continue;
        }
        commands << (topic.partitions > before->partitions ? growCommand({topic.name, topic.partitions})
                                                           : QString());
        commands << alterCommand("topics", topic.name, before->config, topic.config);
    }
    return commands;
}

QStringList EquivalentCommands::ofClients(const Setup& present, const Setup& changed) const {
    QStringList commands;
    for (const ProducerSpec& producer : changed.producers) {
        const ProducerSpec* before = findNamed(present.producers, producer.name);
        commands << (before == nullptr || *before != producer ? of(producer) + " &" : QString());
    }
    for (const GroupSpec& group : changed.groups) {
        const GroupSpec* before = findGroup(present, group.id.value);
        if (before != nullptr && *before == group) {
            continue;
        }
        commands << alterCommand("groups", group.id.value, before != nullptr ? before->groupConfig : Config(),
                                 group.groupConfig);
        for (const ConsumerSpec& consumer : group.consumers) {
            const ConsumerSpec* known =
                before != nullptr ? findNamed(before->consumers, consumer.name) : nullptr;
            const ConsumerSpec running = withGroupDefaults(consumer, group);
            commands << (known == nullptr || withGroupDefaults(*known, *before) != running
                             ? of(group.id, running) + " &"
                             : QString());
        }
    }
    return commands;
}

QString EquivalentCommands::of(const Action& action) const {
    const Overloaded write{
        [this](const Signal& signal) { return ofSignal(signal); },
        [this](const Produce& burst) { return ofBurst(burst); },
        [](const AddPartitions& growth) { return growCommand(growth); },
        [](const Reassign& move) { return reassignCommands({move}); },
        [](const ElectPreferred&) {
            return toolCall("kafka-leader-election", "--election-type preferred --all-topic-partitions");
        },
        [](const ResetOffsets& reset) { return resetCommand(reset); },
        [](const OneOf<PowerCut, LinkChange, EndTransaction, Reconfigure, RollingRestart, Assign, TypeText,
                       ControlKey> auto&) { return QString(); },
    };
    return std::visit(write, action);
}

QString EquivalentCommands::ofSignal(const Signal& signal) const {
    const std::optional<NodeId> node = snapshot_.names->nodes.find(textOf(signal.target));
    if (!node) {
        return {};
    }
    const ClusterConfig& cluster = *snapshot_.cluster.config;
    if (signal.verb != ProcessSignal::Start) {
        const std::map<ProcessSignal, const char*> options{{ProcessSignal::Kill, "-9 "},
                                                           {ProcessSignal::Stop, ""},
                                                           {ProcessSignal::Freeze, "-STOP "},
                                                           {ProcessSignal::Thaw, "-CONT "}};
        return filled("kill %1%2", options.at(signal.verb),
                      snapshot_.machine.processes.pidOf(*node, cluster));
    }
    if (cluster.isBroker(*node)) {
        return filled("kafka-server-start.sh -daemon config/server-%1.properties", brokerAt(*node));
    }
    for (const GroupView& group : snapshot_.groups) {
        if (const std::optional<ConsumerIndex> index = group.indexOfConsumer(*node)) {
            return of(group.id, group.consumers[*index].spec) + " &";
        }
    }
    const ProducerView* producer = snapshot_.findProducer(textOf(signal.target));
    return producer != nullptr ? of(producer->spec) + " &" : QString();
}

QString EquivalentCommands::ofBurst(const Produce& burst) const {
    const ProducerView* producer = snapshot_.findProducer(burst.producer);
    if (producer == nullptr || burst.isPoison || burst.partition) {
        return {};
    }
    const ProducerSpec& spec = producer->spec;
    if (!burst.key && !burst.value) {
        return filled(
            "kafka-producer-perf-test.sh --topic %1 --num-records %2 --record-size %3 --throughput -1%4",
            spec.topic, burst.count, spec.recordSize,
            settingsOption("producer-props", {{"bootstrap.servers", "localhost:9092"}}));
    }
    const char* option =
        snapshot_.cluster.config->kafka->hasReworkedTools ? " --reader-property " : " --property ";
    const bool isTombstone = burst.value && !*burst.value;
    const QString value = isTombstone ? "NULL" : toText(burst.value.value_or("record").value_or(""));
    const QString properties = (burst.key ? filled("%1parse.key=true%1key.separator=:", option) : "") +
                               (isTombstone ? filled("%1null.marker=NULL", option) : "");
    return filled("echo %1 | %2", quotedWord(burst.key ? toText(*burst.key) + ':' + value : value),
                  toolCall("kafka-console-producer", "--topic " + toText(spec.topic) + properties));
}

QString EquivalentCommands::of(const GroupId& group, const ConsumerSpec& consumer) const {
    QStringList topics;
    for (const std::string& topic : *consumer.topics) {
        topics << toText(topic);
    }
    const QString subscription =
        topics.size() == 1 ? "--topic " + topics.front() : "--include " + quotedWord(topics.join('|'));
    return toolCall(consumer.isShare ? "kafka-console-share-consumer" : "kafka-console-consumer",
                    filled("%1 --group %2%3", subscription, quotedWord(toText(group)),
                           settingsOption("consumer-property", javaSettingsOf(consumer.config))));
}

QString EquivalentCommands::of(const ProducerSpec& producer) const {
    if (producer.rate <= 0) {
        return toolCall("kafka-console-producer", "--topic " + toText(producer.topic) +
                                                      settingsOption("producer-property", producer.config));
    }
    const QString transactions =
        producer.transaction ? " --transaction-duration-ms " + toText(producer.transaction->count()) : "";
    const Config config = overlaid({{"bootstrap.servers", "localhost:9092"}}, producer.config);
    return filled(
        "kafka-producer-perf-test.sh --topic %1 --num-records %2 --record-size %3 --throughput %4%5%6",
        producer.topic, producer.recordLimit.value_or(1'000'000), producer.recordSize,
        QString::number(producer.rate), transactions, settingsOption("producer-props", config));
}

QString EquivalentCommands::settingsOption(const char* nameInKafka3, const Config& config) const {
    const char* name = snapshot_.cluster.config->kafka->hasReworkedTools ? "command-property" : nameInKafka3;
    // The performance tool takes all its settings after one option.
    const bool isRepeated = std::string_view(nameInKafka3) != "producer-props";
    QString options;
    for (const auto& [key, value] : config) {
        options += (isRepeated || options.isEmpty() ? filled(" --%1 ", name) : " ") +
                   quotedWord(filled("%1=%2", key, value));
    }
    return options;
}

Config javaSettingsOf(Config config) {
    if (const auto strategies = config.find(kStrategyKey); strategies != config.end()) {
        QStringList classes;
        for (const std::string_view name : splitAtCommas(strategies->second)) {
            const Assignor& assignor = *findAssignor(name);
            classes << toText(assignor.javaClass.empty() ? assignor.name : assignor.javaClass);
        }
        strategies->second = classes.join(',').toStdString();
    }
    return config;
}

} // namespace lab
