#include "models/live/client_commands.h"

#include "broker/net/bridge/bridge.h"
#include "models/shell/quoting.h"
#include "models/text/words.h"

namespace lab {

namespace {

QString topicFor(const GroupFocus& focus) {
    const Snapshot& snapshot = *focus.snapshot;
    if (focus.group != nullptr && !focus.group->partitions.empty()) {
        return toText(snapshot.names->topics[focus.group->partitions.front().id.topic]);
    }
    const std::vector<TopicSpec>& topics = snapshot.scenario->setup.topics;
    return topics.empty() ? "first" : toText(topics.front().name);
}

} // namespace

std::uint16_t ClientCommands::firstPort(const Field& value, std::int32_t brokers) {
    return static_cast<std::uint16_t>(
        value.integer(1, std::numeric_limits<std::uint16_t>::max() - brokers + 1));
}

QString ClientCommands::bootstrap(std::uint16_t firstPort, std::int32_t brokers) {
    QStringList addresses;
    for (std::int32_t broker = 0; broker < std::min(brokers, 3); ++broker) {
        addresses << filled("%1:%2", wire::kLoopback, firstPort + broker);
    }
    return addresses.join(',');
}

std::vector<ClientCommands::Command> ClientCommands::of(const GroupFocus& focus, std::uint16_t firstPort) {
    const QString address = bootstrap(firstPort, focus.snapshot->cluster.config->brokers);
    const QString topic = topicFor(focus);
    const QString group = shell::quotedWord(focus.group != nullptr ? toText(focus.group->id) : "test");
    const Assignor* strategy = focus.group != nullptr ? focus.group->strategy : nullptr;

    QString forKcat;
    QString forJava;
    if (strategy != nullptr && strategy->groupType() == GroupType::Consumer) {
        forKcat = " -X group.protocol=consumer";
        forJava = " --consumer-property group.protocol=consumer";
    } else if (strategy != nullptr && strategy->name != "range") {
        forKcat = filled(" -X %1=%2", kStrategyKey, strategy->name);
        forJava = filled(" --consumer-property %1=%2", kStrategyKey, strategy->javaClass);
    }
    return {
        {tr("The bootstrap address"), address},
        {tr("kcat: join the group"),
         filled("kcat -b %1 -X client.id=student%2 -G %3 %4", address, forKcat, group, topic)},
        {tr("kcat: produce a line"), filled("echo hello | kcat -b %1 -P -t %2", address, topic)},
        {tr("kcat: list the brokers and topics"), filled("kcat -b %1 -L", address)},
        {tr("Kafka's console consumer"),
         filled("kafka-console-consumer.sh --bootstrap-server %1%2 --group %3 --topic %4", address, forJava,
                group, topic)},
        {tr("Kafka's console producer"),
         filled("kafka-console-producer.sh --bootstrap-server %1 --topic %2", address, topic)},
    };
}

} // namespace lab
