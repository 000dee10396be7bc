#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/text/words.h"

// Kafka: GetOffsetShell.
namespace lab::shell {

namespace {

/// Some partitions of the topics that match: those from `first` up to but not including `end`.
struct PartitionRange {
    QRegularExpression topics;
    std::int64_t first = 0;
    std::int64_t end = std::numeric_limits<std::int64_t>::max();
};

/// Reads "first", "first:2", "first:1-3", "first:-3" or "first:1-".
PartitionRange partitionRuleIn(const QString& text) {
    const QString topics = text.section(':', 0, 0);
    const QString range = text.section(':', 1);
    PartitionRange rule{topicPattern(topics.isEmpty() ? ".*" : topics)};
    if (const QString first = range.section('-', 0, 0); !first.isEmpty()) {
        rule.first = intIn(first, "the partition");
        rule.end = range.contains('-') ? rule.end : rule.first + 1;
    }
    if (const QString end = range.section('-', 1); !end.isEmpty()) {
        rule.end = intIn(end, "the partition");
    }
    return rule;
}

QStringList partitionRulesOf(const Options& options) {
    if (const std::optional<QString> rules = options.find("topic-partitions")) {
        if (!options.among({"topic", "partitions"}).isEmpty()) {
            throw Failure("Error occurred: --topic-partitions cannot be used with --topic or --partitions");
        }
        return rules->split(',');
    }
    QStringList rules = options.find("partitions").value_or(QString()).split(',');
    for (QString& rule : rules) {
        rule.prepend(options.find("topic").value_or(QString()) + ':');
    }
    return rules;
}

ListOffsetsRequest::Target timeTargetOf(const ToolContext& context) {
    const QString time = context.options.find("time").value_or("latest");
    if (time == "earliest" || time == "-2" || time == "earliest-local" || time == "-4") {
        return LogEnd::Earliest;
    }
    if (time == "latest" || time == "-1") {
        return LogEnd::Latest;
    }
    if (time == "max-timestamp" || time == "-3") {
        return NewestRecord{};
    }
    constexpr std::int64_t kLatestTime = std::int64_t{1} << 50;
    return context.clock().instantOf(numberIn(time, "option time", 0, kLatestTime));
}

void runGetOffsets(const ToolContext& context) {
    context.options.require("bootstrap-server");
    const ListOffsetsRequest::Target target = timeTargetOf(context);
    const MetadataImage& image = context.admin.metadata();
    std::set<TopicPartition> chosen;
    for (const QString& text : partitionRulesOf(context.options)) {
        const PartitionRange rule = partitionRuleIn(text);
        for (const TopicPartition partition : image.partitionsOf(topicsMatching(
                 context, image, rule.topics, !context.options.has("exclude-internal-topics")))) {
            if (rule.first <= partition.partition && partition.partition < rule.end) {
                chosen.insert(partition);
            }
        }
    }
    if (chosen.empty()) {
        throw Failure("Error occurred: Could not match any topic-partitions with the specified filters");
    }

    Partitions partitions(chosen.begin(), chosen.end());
    context.names().sort(partitions);
    const std::map<TopicPartition, Offset> offsets = context.admin.listOffsets(partitions, target);
    for (const TopicPartition partition : partitions) {
        if (offsets.contains(partition)) {
            context.print(filled("%1:%2:%3", context.nameOf(partition.topic), partition.partition,
                                 offsets.at(partition)));
        } else if (!image.leaderOf(partition)) {
            context.printError(filled("Skip getting offsets for topic-partition %1 due to error: %2",
                                      context.nameOf(partition),
                                      KafkaException(ErrorCode::LeaderNotAvailable).text()));
        }
    }
}

} // namespace

Tool getOffsetsTool() {
    return {
        .name = "kafka-get-offsets",
        .summary = "Prints topic:partition:offset for the end, the start or a time of each log.",
        .run = runGetOffsets,
        .mainClass = "org.apache.kafka.tools.GetOffsetShell",
        .options = {{
            {.name = kBootstrapServer.name,
             .value = kBootstrapServer.value,
             .help = kBootstrapServer.help,
             .removedName = "broker-list"},
            {"topic", "PATTERN", "The topics. Without it, all."},
            {"partitions", "0,1", "Only these partitions."},
            {"topic-partitions", "first:0-3,...", "Both in one. A range ends before its last number."},
            {"time", "WHEN", "latest, earliest, max-timestamp, or a Unix time in milliseconds."},
            {"exclude-internal-topics", "", "Leaves out __consumer_offsets and its like."},
            kAdminConfig,
        }},
        .failure = "Error occurred: {exception}",
    };
}

} // namespace lab::shell
