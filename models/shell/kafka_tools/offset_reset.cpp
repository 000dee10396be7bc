#include "models/shell/kafka_tools/offset_reset.h"

#include "models/scenario/limits.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

class ResetPlanner {
public:
    ResetPlanner(const ToolContext& context, Partitions partitions)
        : context_(context),
          partitions_(std::move(partitions)),
          earliest_(context.admin.listOffsets(partitions_, LogEnd::Earliest)),
          latest_(context.admin.listOffsets(partitions_, LogEnd::Latest)) {
        Partitions leaderless = partitions_;
        std::erase_if(leaderless, [this](TopicPartition partition) {
            return earliest_.contains(partition) && latest_.contains(partition);
        });
        if (!leaderless.empty()) {
            throw KafkaException(ErrorCode::LeaderNotAvailable,
                                 filled(R"(The partitions "%1" have no leader)",
                                        partitionNames(context, leaderless).join(',')));
        }
    }

    OffsetsByPartition plan(const QString& way, const OffsetsByPartition& current) const {
        if (way == "to-earliest" || way == "to-latest") {
            return way == "to-earliest" ? earliest_ : latest_;
        }
        if (way == "to-datetime" || way == "by-duration") {
            return atTime(way == "to-datetime" ? dateTime() : context_.admin.now() - duration());
        }
        OffsetsByPartition offsets;
        for (const TopicPartition partition : partitions_) {
            const auto committed = current.find(partition);
            if (way == "to-current") {
                offsets[partition] = committed != current.end() ? committed->second : latest_.at(partition);
            } else if (way == "shift-by" && committed == current.end()) {
                throw Failure(filled("\nError: Executing consumer group command failed due to Cannot shift "
                                     "offset for partition %1 since there is no current committed offset",
                                     context_.nameOf(partition)));
            } else {
                const Offset number = *context_.options.findNumber(way, -limits::kOffset, limits::kOffset);
                offsets[partition] =
                    withinLog(partition, way == "shift-by" ? committed->second + number : number);
            }
        }
        return offsets;
    }

    Offset withinLog(TopicPartition partition, Offset wanted) const {
        const Offset kept = std::min(std::max(wanted, earliest_.at(partition)), latest_.at(partition));
        if (kept != wanted) {
            context_.log(
                filled("WARN New offset (%1) is %2 offset for topic partition %3. Value will be set to %4",
                       wanted, kept < wanted ? "higher than latest" : "lower than earliest",
                       context_.nameOf(partition), kept));
        }
        return kept;
    }

private:
    Instant dateTime() const {
        QString text = context_.options.require("to-datetime");
        const QString time = text.section('T', 1);
        const bool hasZone = time.contains('+') || time.contains('-') || time.contains('Z');
        const QDateTime date = QDateTime::fromString(hasZone ? text : text + 'Z', Qt::ISODateWithMs);
        if (!date.isValid() || !time.contains(':')) {
            throw Failure(filled(R"(java.text.ParseException: Unparseable date: "%1")", text));
        }
        return context_.clock().instantOf(date.toMSecsSinceEpoch());
    }

    Duration duration() const {
        const std::optional<OffsetReset> reset = parseOffsetReset(
            std::string(kByDurationPrefix) + context_.options.require("by-duration").toUpper().toStdString());
        if (!reset) {
            throw Failure("java.time.format.DateTimeParseException: Text cannot be parsed to a Duration");
        }
        return std::get<Duration>(*reset);
    }

    OffsetsByPartition atTime(Instant time) const {
        OffsetsByPartition offsets = context_.admin.listOffsets(partitions_, time);
        for (const auto& [partition, end] : latest_) {
            if (offsets.try_emplace(partition, end).second) {
                context_.print(filled(
                    "\nWarn: Partition %1 from topic %2 is empty. Falling back to latest known offset.",
                    partition.partition, context_.nameOf(partition.topic)));
            }
        }
        return offsets;
    }

    const ToolContext& context_;
    Partitions partitions_;
    OffsetsByPartition earliest_;
    OffsetsByPartition latest_;
};

/// Reads lines of "topic,partition,offset", with or without the group in front.
OffsetsByPartition offsetsInPlanFile(const ToolContext& context, const GroupId& group) {
    const MetadataImage& image = context.admin.metadata();
    OffsetsByPartition offsets;
    for (const QString& line :
         context.readFile(context.options.require("from-file")).split('\n', Qt::SkipEmptyParts)) {
        QStringList fields = line.trimmed().split(',');
        if (fields.size() != 3 && fields.size() != 4) {
            throw Failure(filled(R"(The line "%1" is not of the form topic,partition,offset)", line));
        }
        if (fields.size() == 3 || fields.takeFirst() == toText(group)) {
            offsets[{requireTopic(context, image, fields[0]), intIn(fields[1], "the partition")}] =
                numberIn(fields[2], "the offset", -limits::kOffset, limits::kOffset);
        }
    }
    return offsets;
}

Partitions keysOf(const OffsetsByPartition& offsets) {
    const auto keys = std::views::keys(offsets);
    return {keys.begin(), keys.end()};
}

} // namespace

Partitions partitionsOfTopicOptions(const ToolContext& context) {
    const MetadataImage& image = context.admin.metadata();
    std::set<TopicPartition> partitions;
    for (const QString& text : context.options.all("topic")) {
        const TopicId topic = requireTopic(context, image, text.section(':', 0, 0));
        for (const TopicPartition partition :
             text.contains(':') ? Partitions() : image.partitionsOf({topic})) {
            partitions.insert(partition);
        }
        for (const QString& number : text.section(':', 1).split(',', Qt::SkipEmptyParts)) {
            const TopicPartition partition{topic, intIn(number, "option topic")};
            if (image.find(partition) == nullptr) {
                throw KafkaException(
                    ErrorCode::UnknownTopicOrPartition,
                    filled(R"(The partitions "%1" do not exist)", context.nameOf(partition)));
            }
            partitions.insert(partition);
        }
    }
    return {partitions.begin(), partitions.end()};
}

OffsetsByPartition plannedOffsets(const ToolContext& context, const GroupId& group,
                                  const OffsetsByPartition& current) {
    const Options& options = context.options;
    const QStringList ways{"to-offset",   "shift-by",  "to-datetime", "by-duration",
                           "to-earliest", "to-latest", "to-current",  "from-file"};
    for (const QString& way : ways) {
        options.refuseTogether(way, ways);
    }
    if (options.has("from-file")) {
        OffsetsByPartition offsets = offsetsInPlanFile(context, group);
        const ResetPlanner planner(context, keysOf(offsets));
        for (auto& [partition, offset] : offsets) {
            offset = planner.withinLog(partition, offset);
        }
        return offsets;
    }

    if (options.among({"all-topics", "topic"}).isEmpty()) {
        throw UsageError("One of the reset scopes should be defined: --all-topics, --topic.");
    }
    const QString way = options.requireOneOf(
        ways, filled("Option '[reset-offsets]' requires one of the following scenarios: [[%1]]",
                     ways.join("], [")));
    return ResetPlanner(context,
                        options.has("all-topics") ? keysOf(current) : partitionsOfTopicOptions(context))
        .plan(way, current);
}

std::vector<PartitionOffset> positionsOf(const OffsetsByPartition& offsets) {
    std::vector<PartitionOffset> positions;
    for (const auto& [partition, offset] : offsets) {
        positions.push_back({partition, offset});
    }
    return positions;
}

void printNewOffsets(const ToolContext& context, const std::map<GroupId, OffsetsByPartition>& groups) {
    const bool isKafka4 = context.kafka().hasReworkedTools;
    const Columns::Width growth = isKafka4 ? Columns::Width::Growing : Columns::Width::Fixed;
    Columns table;
    table.add("GROUP", isKafka4 ? 15 : 30, growth)
        .add("TOPIC", isKafka4 ? 15 : 30, growth)
        .add("PARTITION", 10)
        .add("NEW-OFFSET", isKafka4 ? 0 : 15);
    QString csv;
    for (const auto& [group, offsets] : groups) {
        for (const auto& [partition, offset] : offsets) {
            const QStringList row{toText(group), context.nameOf(partition.topic), toText(partition.partition),
                                  toText(offset)};
            table.addRow(row);
            csv += row.mid(context.options.all("group").size() == 1 ? 1 : 0).join(',') + '\n';
        }
    }
    context.print(context.options.has("export") ? csv : '\n' + table.text());
}

} // namespace lab::shell
