#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/tool_json.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/text/words.h"

// Kafka: DeleteRecordsCommand.
namespace lab::shell {

namespace {

void runDeleteRecords(const ToolContext& context) {
    context.options.require("bootstrap-server");
    std::map<TopicPartition, Offset> starts;
    forEachJsonEntry(
        context.readFile(context.options.require("offset-json-file")), "partitions",
        [&](const ToolJson& entry) {
            const PartitionName name = partitionOfEntry(entry);
            if (!starts.emplace(namePartition(context, name), entry.at("offset").get<Offset>()).second) {
                throw Failure("Offset json file contains duplicate topic partitions: " +
                              toText(nameOf(name)));
            }
        });

    context.print("Executing records delete operation");
    const MetadataImage& image = context.admin.metadata();
    QStringList results{"Records delete operation completed:"};
    for (const auto& [partition, start] : starts) {
        const DeleteRecordsResponse answer =
            image.find(partition) != nullptr
                ? context.admin.askLeader(partition, DeleteRecordsRequest{partition, start})
                : DeleteRecordsResponse{ErrorCode::UnknownTopicOrPartition};
        results << filled("partition: %1\t%2", context.nameOf(partition),
                          answer.error == ErrorCode::None ? "low_watermark: " + toText(answer.lowWatermark)
                                                          : "error: " + KafkaException(answer.error).text());
    }
    context.print(results.join('\n'));
}

} // namespace

Tool deleteRecordsTool() {
    return {
        .name = "kafka-delete-records",
        .summary = "Deletes the records before an offset. An offset of -1 means all.",
        .run = runDeleteRecords,
        .mainClass = "org.apache.kafka.tools.DeleteRecordsCommand",
        .options = {{
            kBootstrapServer,
            {"offset-json-file", "FILE",
             R"(Required. {"partitions":[{"topic":"first","partition":0,"offset":5}],"version":1})"},
            kAdminConfig,
        }},
    };
}

} // namespace lab::shell
