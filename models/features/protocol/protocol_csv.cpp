#include "models/features/protocol/protocol_csv.h"

#include "models/features/protocol/message_text.h"
#include "models/io/csv.h"
#include "models/text/words.h"

namespace lab {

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

QByteArray stagesCsv(const std::vector<PipelineStage>& stages) {
    Csv csv;
    csv.row("stage", "now", "detail", "setting", "value");
    for (const PipelineStage& stage : stages) {
        csv.row(stage.title.toStdString(), stage.figure.toStdString(), stage.detail.toStdString(),
                stage.setting.toStdString(), stage.value.toStdString());
    }
    return csv.bytes();
}

} // namespace lab
