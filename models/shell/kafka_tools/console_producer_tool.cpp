#include "models/shell/kafka_tools/client_program.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/send_failures.h"
#include "models/shell/kafka_tools/tool_settings.h"
#include "models/text/words.h"

// Kafka: ConsoleProducer.
namespace lab::shell {

namespace {

/// Makes a record of each line. Kafka: LineMessageReader.
class LineReader {
public:
    explicit LineReader(const ToolContext& context) {
        const std::optional<QString> file = context.options.find("reader-config");
        for (const auto& [key, value] : overlaid(file ? context.readProperties(*file) : Config(),
                                                 settingsIn(context.options.all("reader-property")))) {
            set(context, key, toText(value));
        }
    }

    Produce read(const QString& line) {
        ++lineNumber_;
        const qsizetype split = parsesKey_ ? line.indexOf(separator_) : -1;
        if (split >= 0) {
            return {.key = bytesOf(line.left(split)), .value = bytesOf(line.mid(split + separator_.size()))};
        }
        if (parsesKey_ && !ignoresErrors_) {
            throw Failure(filled(
                "org.apache.kafka.common.KafkaException: No key separator found on line number %1: '%2'",
                lineNumber_, line));
        }
        return {.value = bytesOf(line)};
    }

private:
    void set(const ToolContext& context, const std::string& key, const QString& value) {
        const bool isTrue = value.trimmed().compare("true", Qt::CaseInsensitive) == 0;
        if (key == "parse.key") {
            parsesKey_ = isTrue;
        } else if (key == "key.separator") {
            separator_ = value;
        } else if (key == "ignore.error") {
            ignoresErrors_ = isTrue;
        } else if (key == "null.marker") {
            nullMarker_ = value;
        } else if (key == "parse.headers" && isTrue) {
            failForLackOf("headers in typed records");
        } else {
            context.hint(
                filled(QCoreApplication::translate(
                           "Shell", "The line reader ignores %1. The producer's own settings go after --%2."),
                       key, context.kafka().hasReworkedTools ? "command-property" : "producer-property"));
        }
    }

    NullableBytes bytesOf(const QString& text) const {
        return text == nullMarker_ ? NullableBytes() : text.toStdString();
    }

    bool parsesKey_ = false;
    QString separator_ = "\t";
    bool ignoresErrors_ = false;
    std::optional<QString> nullMarker_;
    std::int64_t lineNumber_ = 0;
};

class ProducerProgram final : public CopyableProgram<ProducerProgram, NodeProgram> {
public:
    ProducerProgram(NodeId node, LineReader reader, bool isSync)
        : CopyableProgram(node), reader_(std::move(reader)), isSync_(isSync) {}

    std::optional<QString> prompt() const override { return ">"; }

    bool isSettled(const World& world) const override {
        // After the last acknowledgement, the record still has to reach its consumers.
        constexpr Duration kTimeToConsume{100};
        const ProcessState state = processIn(world).state();
        return state == ProcessState::Frozen || (state == ProcessState::Running && isIdle(world) &&
                                                 world.now() >= lastOutcomeAt_ + kTimeToConsume);
    }

private:
    bool isIdle(const World& world) const { return world.client(*node()).producer()->isIdle(); }

    void onSent(const ProgramContext& context, const SendOutcome& outcome) override {
        lastOutcomeAt_ = context.world().now();
        if (outcome.error == ErrorCode::None) {
            return;
        }
        if (isSync_) {
            throw Failure("java.util.concurrent.ExecutionException: " + KafkaException(outcome.error).text());
        }
        printSendFailure(context, *node(), outcome);
    }

    void work(const ProgramContext& context) override {
        std::deque<QString>& lines = context.streams.input;
        const auto maySend = [&] {
            return !processIn(context.world()).isClosing() && (!isSync_ || isIdle(context.world()));
        };
        for (; !lines.empty() && maySend(); lines.pop_front()) {
            context.host.send(*node(), reader_.read(lines.front()));
        }
        if (lines.empty() && context.streams.isInputClosed) {
            close(context);
        }
    }

    LineReader reader_;
    bool isSync_;
    Instant lastOutcomeAt_;
};

/// An option that stands for a setting, and the value that the tool gives the setting if nothing else does.
struct SettingOption {
    const char* option;
    const char* key;
    const char* usual = nullptr;
};

constexpr auto kProducerSettingOptions = std::to_array<SettingOption>({
    {"timeout", "linger.ms", "1000"},
    {"request-required-acks", "acks"},
    {"request-timeout-ms", "request.timeout.ms", "1500"},
    {"message-send-max-retries", "retries", "3"},
    {"retry-backoff-ms", "retry.backoff.ms"},
    {"max-memory-bytes", "buffer.memory"},
    {"compression-codec", "compression.type"},
    {"batch-size", "batch.size"},
    {"max-partition-memory-bytes", "batch.size"},
    {"metadata-expiry-ms", "metadata.max.age.ms"},
    {"max-block-ms", "max.block.ms"},
});

void runConsoleProducer(const ToolContext& context) {
    const Options& options = context.options;
    const QString topic = options.require("topic");
    if (!options.has("bootstrap-server")) {
        throw UsageError("Error while validating the bootstrap address");
    }
    Config config = clientSettingsIn(context);
    for (const auto& [option, key, usual] : kProducerSettingOptions) {
        if (const std::optional<QString> value = options.find(option)) {
            config[key] = value->toStdString();
        } else if (usual != nullptr) {
            config.try_emplace(key, usual);
        }
    }
    if (config.contains(kTransactionalIdKey)) {
        throw Failure("java.lang.IllegalStateException: Cannot add partition to transaction before "
                      "completing a call to initTransactions");
    }

    const auto givenId = config.extract("client.id");
    const LineReader reader(context);
    context.nameTopic(topic);
    ProducerSpec spec{.topic = topic.toStdString(),
                      .config = checkedSettings(context, Scope::Producer, config),
                      .placement = RecordPlacement::Partitioner};
    context.become(
        ProducerProgram(startClient(context, "producer", givenId ? givenId.mapped() : "", std::move(spec)),
                        reader, options.has("sync")));
}

} // namespace

Tool consoleProducerTool() {
    return {
        .name = "kafka-console-producer",
        .summary = "Sends each line of its input as a record, until Ctrl+C or Ctrl+D.",
        .run = runConsoleProducer,
        .mainClass = "org.apache.kafka.tools.ConsoleProducer",
        .options = {{
                        {.name = kBootstrapServer.name,
                         .value = kBootstrapServer.value,
                         .help = kBootstrapServer.help,
                         .removedName = "broker-list"},
                        {"topic", "NAME", "Required. The topic to write to."},
                        {"reader-property", "KEY=VALUE",
                         "Such as parse.key=true, key.separator=: or null.marker=NULL.", "property"},
                        {"reader-config", "FILE", "The same, in a file."},
                        {"command-property", "KEY=VALUE", "A setting of the producer. It may be repeated.",
                         "producer-property"},
                        {"command-config", "FILE", "Settings of the producer.", "producer.config"},
                        {"sync", "", "Waits for each record's acknowledgement before it sends the next."},
                        {"timeout", "MS", "linger.ms, which is 1000 here."},
                        {"request-required-acks", "ACKS", "acks: 0, 1 or all."},
                        {"request-timeout-ms", "MS", "request.timeout.ms, which is 1500 here."},
                        {"message-send-max-retries", "N", "retries, which is 3 here."},
                        {"retry-backoff-ms", "MS", "retry.backoff.ms"},
                        {"compression-codec", "CODEC", "compression.type, which the lab does not model."},
                        {"batch-size", "BYTES", "batch.size"},
                        {"max-partition-memory-bytes", "BYTES", "batch.size too."},
                        {"max-memory-bytes", "BYTES", "buffer.memory"},
                        {"max-block-ms", "MS", "max.block.ms"},
                        {"metadata-expiry-ms", "MS", "metadata.max.age.ms"},
                    },
                    {"line-reader", "socket-buffer-size"}},
        .deprecation =
            "Warning: --%1 is deprecated and will be removed in a future version. Use --%2 instead.",
    };
}

} // namespace lab::shell
