#include "models/view/chart_tables.h"

#include "models/features/protocol/message_text.h"
#include "models/features/protocol/pipeline_stages.h"
#include "models/io/csv.h"
#include "models/text/words.h"

#include <concepts>

namespace lab {

namespace {

std::string_view nameIn(const GroupView& group, std::optional<ConsumerIndex> consumer) {
    return consumer ? std::string_view(group.consumers[*consumer].spec.name) : std::string_view();
}

} // namespace

QByteArray assignmentCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "being_read", "lag", "target");
    for (const GroupView& group : groups) {
        for (const PartitionView& view : group.partitions) {
            csv.row(snapshot.names->topics[view.id.topic], view.id.partition, nameIn(group, view.owner),
                    group.id.value, view.isRead ? "true" : "false", view.lag, nameIn(group, view.target));
        }
    }
    return csv.bytes();
}

QByteArray timelineCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "from_ms", "to_ms");
    for (const GroupView& group : groups) {
        for (const auto& [partition, spans] : group.history.lanes) {
            for (std::size_t index = 0; index < spans.size(); ++index) {
                const Instant to = index + 1 < spans.size() ? spans[index + 1].from : snapshot.now;
                csv.row(snapshot.names->topics[partition.topic], partition.partition,
                        nameIn(group, spans[index].reader), group.id.value, spans[index].from, to);
            }
        }
    }
    return csv.bytes();
}

QByteArray offsetsCsv(const Snapshot& snapshot, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("topic", "partition", "member", "group", "committed", "position", "log_end", "lag");
    for (const GroupView& group : groups) {
        for (const PartitionView& view : group.partitions) {
            csv.row(snapshot.names->topics[view.id.topic], view.id.partition, nameIn(group, view.owner),
                    group.id.value, view.committed, view.position, view.logEnd, view.lag);
        }
    }
    return csv.bytes();
}

QByteArray lagCsv(const Snapshot& /*snapshot*/, std::span<const GroupView> groups) {
    Csv csv;
    csv.row("time_ms", "group", "lag", "unread_lag");
    for (const GroupView& group : groups) {
        for (const LagSample& sample : group.history.lag) {
            csv.row(sample.at, group.id.value, sample.total(), sample.unread);
        }
    }
    return csv.bytes();
}

QByteArray traceCsv(const Trace& trace, const Names& names) {
    Csv csv;
    csv.row("time_ms", "from", "to", "api", "kind", "error", "fields");
    for (const TraceRow& row : trace.rows) {
        if (!row.message) {
            continue;
        }
        const MessageText text = MessageText::of(*row.message, names);
        QStringList fields;
        for (const auto& [name, value] : text.fields) {
            fields << filled("%1=%2", name, value);
        }
        csv.row(row.at, names.nodes[row.message->from], names.nodes[row.message->to], text.api.toStdString(),
                text.isResponse ? "response" : "request",
                text.error == ErrorCode::None ? "" : nameOf(text.error), fields.join("; ").toStdString());
    }
    return csv.bytes();
}

QByteArray pipelineCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("stage", "now", "detail", "setting", "value");
    for (const PipelineStage& stage :
         snapshot.pipeline ? PipelineStages::of(snapshot) : std::vector<PipelineStage>()) {
        csv.row(stage.title.toStdString(), stage.figure.toStdString(), stage.detail.toStdString(),
                stage.setting.toStdString(), stage.value.toStdString());
    }
    return csv.bytes();
}

} // namespace lab
