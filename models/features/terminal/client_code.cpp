#include "models/features/terminal/client_code.h"

#include "models/features/terminal/equivalent_commands.h"
#include "models/features/terminal/java_text.h"
#include "models/text/words.h"

namespace lab {

namespace {

/// What every client needs. `role` is "Serializer" or "Deserializer".
Config basicSettings(const std::string& role) {
    const std::string suffix = toText(role).toLower().toStdString();
    const std::string className = "org.apache.kafka.common.serialization.String" + role;
    return {{"bootstrap.servers", "localhost:9092"},
            {"key." + suffix, className},
            {"value." + suffix, className}};
}

/// Writes the poll loop of a ConsumerApp.
class ConsumerWriter {
public:
    ConsumerWriter(const ConsumerSpec& spec, const KafkaVersion& kafka)
        : spec_(spec),
          isTransactional_(spec.output && transactionalIdIn(kafka, spec.producerConfig)),
          commit_(spec.configUnder(kafka).autoCommit || isTransactional_ ? CommitMode::Never : spec.commit),
          program_(QStringList{"clients.consumer.*"} +
                   (spec.output ? QStringList{"clients.producer.*", "common.*"} : QStringList())) {}

    QString write() {
        openOutput();
        QStringList topics;
        std::ranges::transform(*spec_.topics, std::back_inserter(topics), javaString);
        program_.add({}).add(filled("try (var consumer = new Kafka%1Consumer<String, String>(settings)) {",
                                    spec_.isShare ? "Share" : ""));
        program_.add(filled("consumer.subscribe(List.of(%1));", topics.join(", "))).add("while (true) {");
        program_.add(
            filled("var records = consumer.poll(Duration.ofMillis(%1));", spec_.pollTimeout.count()));
        program_.add("if (records.isEmpty()) continue;")
            .addIf(commit_ == CommitMode::BeforeProcessing, "consumer.commitSync();");
        program_.addIf(isTransactional_, "producer.beginTransaction();")
            .addIf(isTransactional_, "var offsets = new HashMap<TopicPartition, OffsetAndMetadata>();");
        program_.add("for (var record : records) {");
        processRecord();
        program_.add("}");
        finishBatch();
        return program_.text();
    }

private:
    void openOutput() {
        if (!spec_.output) {
            return;
        }
        program_.add({}).add("Properties outputSettings = new Properties();");
        for (const auto& [key, value] : overlaid(basicSettings("Serializer"), spec_.producerConfig)) {
            program_.add(filled("outputSettings.put(%1, %2);", javaString(key), javaString(value)));
        }
        program_.add("var producer = new KafkaProducer<String, String>(outputSettings);")
            .addIf(isTransactional_, "producer.initTransactions();");
    }

    void processRecord() {
        const bool catches = spec_.onError != OnError::Crash;
        program_.addIf(isTransactional_, "offsets.put(new TopicPartition(record.topic(), "
                                         "record.partition()), new OffsetAndMetadata(record.offset() + 1));");
        program_.addIf(catches, "try {");
        program_.addIf(
            spec_.processingTime > Duration::zero(),
            filled("Thread.sleep(%1); // Stands for the work on one record.", spec_.processingTime.count()));
        program_.add("System.out.println(record.value());");
        if (spec_.output) {
            program_.add(filled("producer.send(new ProducerRecord<>(%1, record.key(), record.value()));",
                                javaString(*spec_.output)));
        }
        acknowledge(spec_.acknowledgement);
        if (catches) {
            program_.add("} catch (RuntimeException error) {").add("System.err.println(error);");
            const std::map<OnError, AcknowledgeType> types{{OnError::Skip, AcknowledgeType::Accept},
                                                           {OnError::Release, AcknowledgeType::Release},
                                                           {OnError::Reject, AcknowledgeType::Reject}};
            acknowledge(types.at(spec_.onError));
            program_.add("}");
        }
    }

    void acknowledge(AcknowledgeType type) {
        const std::map<AcknowledgeType, const char*> names{{AcknowledgeType::Accept, "ACCEPT"},
                                                           {AcknowledgeType::Release, "RELEASE"},
                                                           {AcknowledgeType::Reject, "REJECT"}};
        program_.addIf(spec_.isShare,
                       filled("consumer.acknowledge(record, AcknowledgeType.%1);", names.at(type)));
    }

    void finishBatch() {
        if (isTransactional_) {
            program_.add("// After an abortable error, the lab's processor aborts and goes back to the "
                         "committed offsets.");
            program_
                .addIf(!spec_.isShare,
                       "producer.sendOffsetsToTransaction(offsets, consumer.groupMetadata());")
                .add("producer.commitTransaction();");
        } else if (spec_.output) {
            program_.add("producer.flush();");
        }
        program_.addIf(commit_ == CommitMode::AfterProcessing, "consumer.commitSync();");
    }

    const ConsumerSpec& spec_;
    bool isTransactional_;
    CommitMode commit_;
    JavaProgram program_;
};

QString keyExpressionOf(const ProducerSpec& producer) {
    if (producer.keys == 0) {
        return "null";
    }
    if (producer.hotKeyShare > 0 && producer.keys > 1) {
        return filled(R"(Math.random() < %1 ? "k0" : "k" + (1 + number % %2))",
                      QString::number(producer.hotKeyShare), producer.keys - 1);
    }
    return R"("k" + number % )" + toText(producer.keys);
}

QString producerProgramOf(const ProducerSpec& spec, const KafkaVersion& kafka) {
    const bool isTransactional = transactionalIdIn(kafka, spec.config).has_value();
    const QString topic = javaString(spec.topic);
    JavaProgram program({"clients.producer.*"});
    program.add({}).add("try (var producer = new KafkaProducer<String, String>(settings)) {");
    program.addIf(isTransactional, "producer.initTransactions();")
        .addIf(isTransactional, "producer.beginTransaction();");
    program.addIf(isTransactional && spec.transaction, "long begunAt = System.currentTimeMillis();");
    program.addIf(spec.rate <= 0, "var input = new Scanner(System.in);");
    const QString goesOn = spec.recordLimit ? "number < " + toText(*spec.recordLimit) : "true";
    program.add(
        filled("for (long number = 0; %1; number++) {", spec.rate > 0 ? goesOn : "input.hasNextLine()"));
    program.add(filled("String key = %1;", keyExpressionOf(spec)));
    program.add(spec.rate > 0 ? R"(String value = String.format("%-)" + toText(std::max(spec.recordSize, 1)) +
                                    R"(s", "record " + number);)"
                              : "String value = input.nextLine();");
    const bool namesPartition = spec.keys == 0 && spec.placement == RecordPlacement::InTurn;
    program.addIf(namesPartition,
                  "int partition = (int) (number % producer.partitionsFor(" + topic + ").size());");
    program.add(filled("producer.send(new ProducerRecord<>(%1, %2key, value), (metadata, error) -> {", topic,
                       namesPartition ? "partition, " : ""));
    program.add("if (error != null) System.err.println(error);").add("});");
    if (isTransactional && spec.transaction) {
        program.add(filled("if (System.currentTimeMillis() - begunAt >= %1) {", spec.transaction->count()));
        program.add("producer.commitTransaction();")
            .add("producer.beginTransaction();")
            .add("begunAt = System.currentTimeMillis();")
            .add("}");
    }
    if (spec.rate > 0) {
        constexpr double kNanosInSecond = 1e9;
        program.add(
            filled("java.util.concurrent.locks.LockSupport.parkNanos(%1L); // About %2 records a second.",
                   std::llround(kNanosInSecond / spec.rate), QString::number(spec.rate)));
    }
    return program.text();
}

} // namespace

ClientCode ClientCode::of(const GroupId& group, const ConsumerSpec& consumer, const KafkaVersion& kafka) {
    Config settings = overlaid(basicSettings("Deserializer"), javaSettingsOf(consumer.config));
    settings["group.id"] = group.value;
    settings.try_emplace("client.id", consumer.name);
    if (consumer.isShare) {
        settings["share.acknowledgement.mode"] = "explicit";
    }
    return {ConsumerWriter(consumer, kafka).write(), propertiesText(settings)};
}

ClientCode ClientCode::of(const ProducerSpec& producer, const KafkaVersion& kafka) {
    Config settings = overlaid(basicSettings("Serializer"), producer.config);
    settings.try_emplace("client.id", producer.name);
    return {producerProgramOf(producer, kafka), propertiesText(settings)};
}

} // namespace lab
