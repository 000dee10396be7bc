#include "models/scenario/limits.h"
#include "models/shell/kafka_tools/consumer_programs.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/tool_settings.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/text/words.h"

// Kafka: ConsoleConsumer and ConsoleShareConsumer.
namespace lab::shell {

namespace {

std::vector<Option> withFormatterOptions(std::vector<Option> options) {
    options.insert(
        options.end(),
        {
            {"max-messages", "N", "Ends after this many records."},
            {"timeout-ms", "MS", "Ends when no record has come for this long."},
            {"command-property", "KEY=VALUE", "A setting of the consumer. It may be repeated.",
             "consumer-property"},
            {"formatter-property", "KEY=VALUE",
             "Such as print.key=true, print.partition=true or print.offset=true.", "property"},
            {"formatter-config", "FILE", "The same, in a file."},
            {"formatter", "CLASS", "For commits, org.apache.kafka.tools.consumer.OffsetsMessageFormatter."},
            {"key-deserializer", "CLASS", "The lab has only StringDeserializer."},
            {"value-deserializer", "CLASS", "The lab has only StringDeserializer."},
        });
    return options;
}

/// Takes group.id out of the settings. Empty if no group is named, there or in --group.
std::optional<GroupId> takeGroupId(const Options& options, Config& config) {
    QStringList ids = options.all("group");
    if (const auto set = config.extract("group.id")) {
        ids << toText(set.mapped());
    }
    ids.removeDuplicates();
    if (ids.size() > 1) {
        throw UsageError(filled("The group ids provided in different places (directly using '--group', via a "
                                "property, or via a file) do not match. Detected group ids: '%1'",
                                ids.join("', '")));
    }
    if (!ids.isEmpty() && (ids.front().trimmed().isEmpty() || ids.front().size() > limits::kNameLength)) {
        throw KafkaException(ErrorCode::InvalidGroupId,
                             filled("The configured group.id should not be an empty string or whitespace, "
                                    "and the lab takes up to %1 letters.",
                                    limits::kNameLength));
    }
    return ids.isEmpty() ? std::nullopt : std::optional(GroupId{ids.front().toStdString()});
}

void checkConsumerOptions(const Options& options) {
    options.requireOneOf({"topic", "include"},
                         "Exactly one of the following arguments is required: [topic], [include]");
    if (options.has("partition") && !options.has("topic")) {
        throw UsageError("The topic is required when partition is specified.");
    }
    if (options.has("partition") && options.has("from-beginning") && options.has("offset")) {
        throw UsageError("Options from-beginning and offset cannot be specified together.");
    }
    if (options.has("offset") && !options.has("partition")) {
        throw UsageError("The partition is required when offset is specified.");
    }
    options.require("bootstrap-server");
}

Config consumerSettingsOf(const ToolContext& context) {
    const Options& options = context.options;
    Config config = clientSettingsIn(context);
    if (options.has("from-beginning") &&
        config.try_emplace("auto.offset.reset", "earliest").first->second != "earliest") {
        throw Failure(filled("Can't simultaneously specify --from-beginning and 'auto.offset.reset=%1', "
                             "please remove one option",
                             config["auto.offset.reset"]));
    }
    if (const std::optional<QString> level = options.find("isolation-level")) {
        config["isolation.level"] = level->toStdString();
    }
    return config;
}

void readPartition(const ToolContext& context, Config config, ConsoleOutput output) {
    if (context.terminal.hasAssignedConsumer) {
        failForLackOf("room for two consumers with --partition in one terminal");
    }
    const Options& options = context.options;
    const QString offset =
        options.find("offset").value_or(options.has("from-beginning") ? "earliest" : "latest").toLower();
    bool isNumber = false;
    const Offset start = offset.toLongLong(&isNumber);
    if (offset == "earliest" || offset == "latest") {
        config["auto.offset.reset"] = offset.toStdString();
    } else if (!isNumber || start < 0) {
        throw UsageError(filled("The provided offset value '%1' is incorrect. Valid values are 'earliest', "
                                "'latest', or a non-negative long.",
                                offset));
    }

    const auto number = static_cast<std::int32_t>(*options.findNumber("partition", 0, kMaxPartitions));
    const TopicPartition partition{context.nameTopic(options.require("topic")), number};
    const ConsumerSpec spec{.name = "console-consumer",
                            .config = checkedSettings(context, Scope::Consumer, config)};
    context.terminal.hasAssignedConsumer = true;
    context.become(PartitionProgram(AssignedConsumer(spec.configUnder(context.kafka()),
                                                     context.world().cluster().brokers, partition,
                                                     isNumber ? std::optional(start) : std::nullopt),
                                    std::move(output)));
}

std::vector<std::string> subscriptionOf(const ToolContext& context) {
    if (const std::optional<QString> name = context.options.find("topic")) {
        context.nameTopic(*name);
        return {name->toStdString()};
    }
    const QRegularExpression pattern = topicPattern(context.options.require("include"));
    std::vector<std::string> names;
    for (const TopicId topic : topicsMatching(context, context.admin.metadata(), pattern, false)) {
        names.push_back(context.names().topics[topic]);
    }
    if (names.empty()) {
        failForLackOf("subscriptions that wait for a matching topic, and none matches now");
    }
    context.hint(QCoreApplication::translate(
        "Shell", "The lab matches the pattern only now. Kafka would pick up later topics too."));
    return names;
}

/// `spec` has its settings as they were given.
void joinGroup(const ToolContext& context, const GroupId& group, ConsumerSpec spec, ConsoleOutput output) {
    const std::string givenId = spec.config.contains("client.id") ? spec.config["client.id"] : "";
    spec.config.try_emplace("client.id", spec.isShare ? "console-share-consumer" : "console-consumer");
    spec.config = checkedSettings(context, Scope::Consumer, spec.config);
    spec.commit = CommitMode::Never;
    spec.recordLimit = output.limit();
    // Printing a record cannot fail.
    spec.onError = OnError::Skip;
    context.become(MemberProgram(
        startClient(context, "console", givenId, ConsumerLaunch{group, std::move(spec)}), std::move(output)));
}

void runConsoleConsumer(const ToolContext& context) {
    checkConsumerOptions(context.options);
    Config config = consumerSettingsOf(context);
    std::optional<GroupId> group = takeGroupId(context.options, config);
    if (context.options.has("partition")) {
        if (group) {
            throw UsageError("Options group and partition cannot be specified together.");
        }
        readPartition(context, std::move(config), ConsoleOutput(context));
        return;
    }

    std::vector<std::string> topics = subscriptionOf(context);
    ConsoleOutput output(context);
    if (!group) {
        constexpr std::int32_t kGroupNumbers = 100'000;
        group = {"console-consumer-" + std::to_string(context.client.random().below(kGroupNumbers))};
        // Nobody will come back to this group, so its commits would only pile up.
        config.try_emplace("enable.auto.commit", "false");
    }
    joinGroup(context, *group, {.topics = std::move(topics), .config = std::move(config)}, std::move(output));
}

void runConsoleShareConsumer(const ToolContext& context) {
    if (!context.options.has("topic")) {
        throw UsageError("--topic is a required argument");
    }
    context.options.require("bootstrap-server");
    Config config = clientSettingsIn(context);
    const GroupId group = takeGroupId(context.options, config).value_or(GroupId{"console-share-consumer"});
    for (const std::string_view key : kKeysRefusedByShareConsumers) {
        if (config.contains(key)) {
            throw Failure(filled("org.apache.kafka.common.config.ConfigException: [%1] cannot be set when "
                                 "using a share group.",
                                 key));
        }
    }
    if (context.options.has("reject") && context.options.has("release")) {
        throw UsageError("At most one of --reject and --release may be specified.");
    }
    ConsumerSpec spec{.topics = subscriptionOf(context), .config = std::move(config), .isShare = true};
    spec.acknowledgement = context.options.has("reject") ? AcknowledgeType::Reject : spec.acknowledgement;
    spec.acknowledgement = context.options.has("release") ? AcknowledgeType::Release : spec.acknowledgement;
    joinGroup(context, group, std::move(spec), ConsoleOutput(context));
}

} // namespace

Tool consoleConsumerTool() {
    return {
        .name = "kafka-console-consumer",
        .summary = "Reads a topic and prints its records, until Ctrl+C.",
        .run = runConsoleConsumer,
        .mainClass = "org.apache.kafka.tools.consumer.ConsoleConsumer",
        .options = {withFormatterOptions({
                        kBootstrapServer,
                        {"topic", "NAME", "The topic to read."},
                        {.name = "include",
                         .value = "PATTERN",
                         .help = "Reads the topics that match.",
                         .removedName = "whitelist"},
                        {"group", "ID", "The group to join. Without it, a new one is made up."},
                        {"from-beginning", "", "Starts at the oldest record, unless the group has a commit."},
                        {"partition", "N", "Reads only this partition, in no group."},
                        {"offset", "WHERE", "With --partition: a number, earliest or latest."},
                        {"isolation-level", "LEVEL", "read_committed hides open and aborted transactions."},
                        {"skip-message-on-error", "", "Changes nothing here, as no record fails to print."},
                        {"command-config", "FILE", "Settings of the consumer.", "consumer.config"},
                    }),
                    {"enable-systest-events"}},
    };
}

Tool consoleShareConsumerTool() {
    return {
        .name = "kafka-console-share-consumer",
        .summary = "Reads a topic as a member of a share group, and prints the records.",
        .run = runConsoleShareConsumer,
        .mainClass = "org.apache.kafka.tools.consumer.ConsoleShareConsumer",
        .options = {withFormatterOptions({
                        kBootstrapServer,
                        {"topic", "NAME", "The topic to read."},
                        {"group", "ID", "The share group to join."},
                        {"release", "", "Gives each record back for another delivery."},
                        {"reject", "", "Has each record archived."},
                        {"reject-message-on-error", "", "Changes nothing here, as no record fails to print."},
                        {"command-config", "FILE", "Settings of the consumer.", "consumer-config"},
                    }),
                    {"enable-systest-events"}},
        .feature = &KafkaVersion::hasShareGroups,
    };
}

} // namespace lab::shell
