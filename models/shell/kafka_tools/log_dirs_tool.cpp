#include "broker/core/contains.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/tool_json.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

// Kafka: LogDirsCommand.
namespace lab::shell {

namespace {

ToolJson logDirJson(const ToolContext& context, BrokerId broker) {
    const QStringList topics =
        context.options.find("topic-list").value_or(QString()).split(',', Qt::SkipEmptyParts);
    ToolJson partitions = ToolJson::array();
    for (const auto& [partition, bytes] : context.admin.ask(broker, DescribeLogDirsRequest{}).logs) {
        if (topics.isEmpty() || topics.contains(context.nameOf(partition.topic))) {
            partitions.push_back({{"partition", context.names().partition(partition)},
                                  {"size", bytes},
                                  {"offsetLag", 0},
                                  {"isFuture", false}});
        }
    }
    const ToolJson folder{
        {"partitions", std::move(partitions)}, {"error", nullptr}, {"logDir", logDirOf(broker)}};
    return {{"broker", broker.value}, {"logDirs", ToolJson::array({folder})}};
}

void runLogDirs(const ToolContext& context) {
    context.options.require("bootstrap-server");
    context.options.require("describe");
    const Brokers listed = listedBrokers(context.admin.metadata());
    const std::optional<QString> chosen = context.options.find("broker-list");
    const Brokers brokers = chosen ? brokersIn(*chosen, ',', "option broker-list") : listed;
    Brokers missing = brokers;
    std::erase_if(missing, [&listed](BrokerId broker) { return contains(listed, broker); });
    if (!missing.empty()) {
        throw Failure(filled(
            "ERROR: The given brokers do not exist from --broker-list: %1. Current existent brokers: %2",
            commaList(missing), commaList(listed)));
    }

    context.print("Querying brokers for log directories information");
    ToolJson described = ToolJson::array();
    for (const BrokerId broker : brokers) {
        described.push_back(logDirJson(context, broker));
    }
    context.print("Received log directory information from brokers " + commaList(brokers));
    context.print(textOfJson({{"brokers", std::move(described)}, {"version", 1}}));
}

} // namespace

Tool logDirsTool() {
    return {
        .name = "kafka-log-dirs",
        .summary = "Shows the size of each replica on each broker, as JSON.",
        .run = runLogDirs,
        .mainClass = "org.apache.kafka.tools.LogDirsCommand",
        .options = {{
            kBootstrapServer,
            {"describe", "", "Required."},
            {"broker-list", "0,1", "Only these brokers."},
            {"topic-list", "NAME,...", "Only these topics."},
            kAdminConfig,
        }},
    };
}

} // namespace lab::shell
