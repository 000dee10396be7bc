#include "models/shell/kafka_tools/record_formatter.h"

#include "models/shell/kafka_tools/offsets_formatters.h"
#include "models/shell/kafka_tools/tool_settings.h"
#include "models/text/words.h"

namespace lab::shell {

RecordFormatter::RecordFormatter(const ToolContext& context)
    : kind_(kindOf(context, context.options.find("formatter")
                                .value_or("org.apache.kafka.tools.consumer.DefaultMessageFormatter"))) {
    const Options& options = context.options;
    const std::optional<QString> file = options.find("formatter-config");
    properties_ = overlaid(file ? context.readProperties(*file) : Config(),
                           settingsIn(options.all("formatter-property")));
    for (const QString& option : options.among({"key-deserializer", "value-deserializer"})) {
        properties_[QString(option).replace('-', '.').toStdString()] = options.require(option).toStdString();
    }
    checkProperties(context);
}

RecordFormatter::Kind RecordFormatter::kindOf(const ToolContext& context, const QString& className) {
    const QString package = "org.apache.kafka.tools.consumer.";
    const std::map<QString, Kind> current{{"DefaultMessageFormatter", Kind::Default},
                                          {"NoOpMessageFormatter", Kind::Nothing},
                                          {"OffsetsMessageFormatter", Kind::Offsets},
                                          {"GroupMetadataMessageFormatter", Kind::GroupMetadata}};
    const std::map<QString, Kind> older{
        {"kafka.tools.DefaultMessageFormatter", Kind::Default},
        {"kafka.tools.NoOpMessageFormatter", Kind::Nothing},
        {"kafka.coordinator.group.GroupMetadataManager$OffsetsMessageFormatter", Kind::OlderOffsets},
        {"kafka.coordinator.group.GroupMetadataManager$GroupMetadataMessageFormatter",
         Kind::OlderGroupMetadata}};

    const QString shortName = QString(className).replace('$', '.').section('.', -1);
    if (className == package + shortName && current.contains(shortName)) {
        return current.at(shortName);
    }
    if (older.contains(className) && !context.kafka().hasReworkedTools) {
        context.remark(filled(
            "WARNING: %1 is deprecated and will be removed in the next major release. Please use %2 instead",
            className, package + shortName));
        return older.at(className);
    }
    const QStringList lacking{"LoggingMessageFormatter", "TransactionLogMessageFormatter",
                              "ShareGroupStateMessageFormatter", "ConsumerGroupMessageFormatter",
                              "ShareGroupMessageFormatter"};
    if (lacking.contains(shortName)) {
        failForLackOf("the formatter " + shortName);
    }
    // Kafka prints the message of Java's ClassNotFoundException, which is only the name.
    throw UsageError(className);
}

void RecordFormatter::checkProperties(const ToolContext& context) const {
    const QStringList known{"print.timestamp",   "print.partition", "print.offset", "print.epoch",
                            "print.headers",     "print.key",       "print.value",  "key.separator",
                            "headers.separator", "null.literal"};
    for (const auto& [key, value] : properties_) {
        if (key.ends_with(".deserializer")) {
            if (!value.ends_with("StringDeserializer")) {
                failForLackOf("any deserializer but StringDeserializer");
            }
        } else if (key == "print.delivery" || key == "line.separator") {
            failForLackOf("the formatter's property " + toText(key));
        } else if (!known.contains(toText(key))) {
            context.hint(
                filled(QCoreApplication::translate(
                           "Shell", "The formatter ignores %1. The consumer's own settings go after --%2."),
                       key, context.kafka().hasReworkedTools ? "command-property" : "consumer-property"));
        }
    }
}

QString RecordFormatter::property(const char* key, const char* otherwise) const {
    const auto found = properties_.find(key);
    return found != properties_.end() ? toText(found->second) : otherwise;
}

void RecordFormatter::print(const ProgramContext& context, const RecordRun& run, std::int64_t count) const {
    const bool decodes = kind_ != Kind::Default && kind_ != Kind::Nothing;
    if (decodes && run.partition.topic != kOffsetsTopic) {
        throw Failure("This formatter reads only the records of __consumer_offsets.");
    }
    const bool isOlder = kind_ == Kind::OlderOffsets || kind_ == Kind::OlderGroupMetadata;
    const OffsetsRecordKind wanted = kind_ == Kind::Offsets || kind_ == Kind::OlderOffsets
                                         ? OffsetsRecordKind::Commit
                                         : OffsetsRecordKind::GroupMetadata;

    for (const Record& record : run.records().first(count)) {
        if (kind_ == Kind::Default) {
            context.print(plainText(context, run, record));
        } else if (decodes && decodeOffsetsKey(*record.key()).kind == wanted) {
            context.streams.output.push_back(
                {.text = isOlder ? olderTextOf(context, record) : jsonTextOf(context, record),
                 .isEnded = isOlder});
        }
    }
}

QString RecordFormatter::plainText(const ProgramContext& context, const RecordRun& run,
                                   const Record& record) const {
    const auto prints = [this](const char* key, const char* otherwise = "false") {
        return property(key, otherwise).trimmed().compare("true", Qt::CaseInsensitive) == 0;
    };
    const auto textOf = [this](const NullableBytes& bytes) {
        return bytes ? toText(*bytes) : property("null.literal", "null");
    };
    QStringList parts;
    if (prints("print.timestamp")) {
        parts << "CreateTime:" + toText(context.clock().unixTimeOf(record.timestamp));
    }
    if (prints("print.partition")) {
        parts << "Partition:" + toText(run.partition.partition);
    }
    if (prints("print.offset")) {
        parts << "Offset:" + toText(run.source.offsetOf(record));
    }
    if (prints("print.epoch")) {
        parts << "Epoch:" + toText(run.source.leaderEpoch);
    }
    if (prints("print.headers")) {
        QStringList headers;
        for (const RecordHeader& header : record.headers()) {
            headers << toText(header.key) + ':' + textOf(header.value);
        }
        parts << (headers.isEmpty() ? "NO_HEADERS" : headers.join(property("headers.separator", ",")));
    }
    if (prints("print.key")) {
        parts << textOf(record.key());
    }
    if (prints("print.value", "true")) {
        parts << textOf(record.value());
    }
    return parts.join(property("key.separator", "\t"));
}

} // namespace lab::shell
