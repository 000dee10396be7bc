#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/tool_json.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/text/words.h"

// Kafka: LeaderElectionCommand.
namespace lab::shell {

namespace {

/// Empty for all partitions.
std::optional<Partitions> partitionsToElectIn(const ToolContext& context) {
    const Options& options = context.options;
    const QString choice = options.requireOneOf({"topic", "all-topic-partitions", "path-to-json-file"},
                                                "One and only one of the following options is required: "
                                                "topic, all-topic-partitions, path-to-json-file");
    if (options.has("topic") != options.has("partition")) {
        throw Failure(options.has("topic") ? "Missing required option(s): partition"
                                           : "Option partition is only allowed if topic is used");
    }
    if (choice == "topic") {
        return Partitions{{context.nameTopic(options.require("topic")),
                           intIn(options.require("partition"), "option partition")}};
    }
    if (choice == "all-topic-partitions") {
        return std::nullopt;
    }
    Partitions partitions;
    forEachJsonEntry(context.readFile(options.require(choice)), "partitions", [&](const ToolJson& entry) {
        partitions.push_back(namePartition(context, partitionOfEntry(entry)));
    });
    return partitions;
}

void runLeaderElection(const ToolContext& context) {
    for (const char* required : {"bootstrap-server", "election-type"}) {
        if (!context.options.has(required)) {
            throw Failure(filled("Missing required option(s): %1", required));
        }
    }
    const QString type = context.options.require("election-type").toUpper();
    if (type != "PREFERRED" && type != "UNCLEAN") {
        throw Failure(filled("Cannot parse argument '%1' of option election-type",
                             context.options.require("election-type")));
    }

    std::map<ErrorCode, Partitions> outcomes;
    for (const auto& [partition, error] :
         context.admin.askController(ElectLeadersRequest{partitionsToElectIn(context), type == "UNCLEAN"})
             .partitions) {
        outcomes[error].push_back(partition);
    }
    if (const auto elected = outcomes.extract(ErrorCode::None)) {
        context.print(filled("Successfully completed leader election (%1) for partitions %2", type,
                             partitionNames(context, elected.mapped()).join(", ")));
    }
    if (const auto unchanged = outcomes.extract(ErrorCode::ElectionNotNeeded)) {
        context.print("Valid replica already elected for partitions " +
                      partitionNames(context, unchanged.mapped()).join(", "));
    }
    std::int64_t failed = 0;
    for (const auto& [error, partitions] : outcomes) {
        for (const QString& name : partitionNames(context, partitions)) {
            context.printError(filled("Error completing leader election (%1) for partition: %2: %3", type,
                                      name, KafkaException(error).text()));
            ++failed;
        }
    }
    if (failed > 0) {
        throw Failure(filled("%1 replica(s) could not be elected", failed));
    }
}

} // namespace

Tool leaderElectionTool() {
    return {
        .name = "kafka-leader-election",
        .summary = "Has the controller elect leaders now.",
        .run = runLeaderElection,
        .mainClass = "org.apache.kafka.tools.LeaderElectionCommand",
        .options = {{
            kBootstrapServer,
            {"election-type", "TYPE", "Required. preferred, or unclean for a partition without a leader."},
            {"topic", "NAME", "With --partition, one partition."},
            {"partition", "N", "Its number."},
            {"all-topic-partitions", "", "Every partition that needs it."},
            {"path-to-json-file", "FILE", R"({"partitions":[{"topic":"first","partition":0}]})"},
            {kAdminConfig.name, kAdminConfig.value, kAdminConfig.help, "admin.config"},
        }},
        .deprecation =
            "Option --%1 has been deprecated and will be removed in a future version. Use --%2 instead.",
    };
}

} // namespace lab::shell
