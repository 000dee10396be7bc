#include "broker/core/contains.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/limits.h"
#include "models/scenario/part.h"
#include "models/scenario/refused_settings.h"
#include "models/scenario/setup_reader.h"
#include "models/text/words.h"

#include <limits>

namespace lab {

ProducerSpec SetupReader::readProducer(const Field& field) {
    const Fields fields(field, {"name", "topic", "rate", "record-size", "keys", "hot-key", "placement",
                                "transaction", "start", "restart-after", "config"});
    ProducerSpec producer{
        .name = declared_.nodes.declare(fields.require("name")),
        .topic = readWrittenTopic(fields.require("topic")),
        .config = readProducerConfig(fields.find("config")),
    };
    if (const auto rate = fields.find("rate")) {
        producer.rate = rate->rate();
    }
    if (const auto size = fields.find("record-size")) {
        producer.recordSize = size->count(0, limits::kRecordSize);
    }
    readKeysAndPlacement(fields, producer);
    readTransaction(fields, producer);
    if (const auto start = fields.find("start")) {
        producer.start = start->time();
    }
    if (const auto restartAfter = fields.find("restart-after")) {
        producer.restartAfter = restartAfter->duration();
    }
    if (const TopicSpec* topic = findNamed(setup_.topics, producer.topic);
        topic != nullptr && producer.rate > 0 && producer.keys == 0 &&
        TopicConfig::of(kafka(), setup_.cluster.config, topic->config).isCompacted) {
        warnings_.push_back(
            {field.node().line,
             filled(tr("topic %1 is compacted, and refuses the records of %2 unless that has keys"),
                    producer.topic, producer.name)});
    }
    return producer;
}

std::string SetupReader::readWrittenTopic(const Field& field) {
    std::string topic = readTopicName(field);
    if (isReservedTopic(topic) || topic == kTransactionStateTopicName) {
        field.fail(filled(tr("only coordinators may write to %1"), topic));
    }
    return topic;
}

Config SetupReader::readProducerConfig(const std::optional<Field>& field) {
    Config config = ConfigParser::parse(kafka().producer, field, warnings_);
    if (field) {
        ConfigParser::checkTogether(kafka(), Scope::Producer, config, *field);
        ConfigParser::warnOf(RefusedSettings::of(kafka().producer, config), field, warnings_);
    }
    return config;
}

void SetupReader::readKeysAndPlacement(const Fields& fields, ProducerSpec& producer) {
    if (const auto keys = fields.find("keys")) {
        producer.keys = keys->count(0, std::numeric_limits<std::int32_t>::max());
    }
    if (const auto share = fields.find("hot-key")) {
        producer.hotKeyShare = share->ratio();
        if (producer.hotKeyShare > 0 && producer.keys < 2) {
            share->fail(tr("a hot key needs other keys beside it; give the producer at least 2 keys"));
        }
    }
    if (const auto placement = fields.find("placement")) {
        producer.placement = static_cast<RecordPlacement>(placement->choice(placementNames()));
    }
    const bool namesEveryPartition = producer.keys == 0 && producer.placement == RecordPlacement::InTurn;
    if (namesEveryPartition && producer.configUnder(kafka()).isRoundRobin) {
        warnings_.push_back(
            {fields.require("config").node().line,
             filled(tr("%1 names the partition of each record without a key, so partitioner.class "
                       "does not place those; set its placement to partitioner"),
                    producer.name)});
    }
}

void SetupReader::readTransaction(const Fields& fields, ProducerSpec& producer) const {
    const std::optional<Field> length = fields.find("transaction");
    if (!length) {
        return;
    }
    producer.transaction = length->duration();
    if (!transactionalIdIn(kafka(), producer.config)) {
        length->fail(filled(producer.config.contains(kTransactionalIdKey)
                                ? tr("the transactions of %1 need idempotence, and so acks=all, retries "
                                     "above 0, and max.in.flight.requests.per.connection of at most 5")
                                : tr("%1 has no transactions; give it a transactional.id"),
                            producer.name));
    }
}

void SetupReader::readOutput(const Fields& fields, const GroupSpec& group, ConsumerSpec& consumer) {
    const std::optional<Field> output = fields.find("output");
    const std::optional<Field> config = fields.find("producer-config");
    consumer.producerConfig = readProducerConfig(config);
    if (!output) {
        if (!consumer.producerConfig.empty()) {
            config->fail(filled(tr("%1 has a producer-config, but no output to write to"), consumer.name));
        }
        return;
    }
    consumer.output = readWrittenTopic(*output);
    if (contains(consumer.topics.value_or(group.topics), *consumer.output)) {
        warnings_.push_back(
            {output->node().line, filled(tr("%1 reads its own output, %2, so every record comes round again"),
                                         consumer.name, *consumer.output)});
    }
    if (transactionalIdIn(kafka(), consumer.producerConfig)) {
        checkTransactionalConsumer(*config, consumer, group);
    }
}

void SetupReader::checkTransactionalConsumer(const Field& field, const ConsumerSpec& consumer,
                                             const GroupSpec& group) {
    if (group.isShare) {
        field.fail(filled(tr("%1 is in a share group, whose acknowledgements cannot be part of a "
                             "transaction; take its transactional.id away"),
                          consumer.name));
    }
    if (withGroupDefaults(consumer, group).configUnder(kafka()).autoCommit) {
        warnings_.push_back({field.node().line,
                             filled(tr("%1 also commits outside its transactions, which can lose output; set "
                                       "enable.auto.commit to false"),
                                    consumer.name)});
    } else if (consumer.commit != CommitMode::AfterProcessing) {
        warnings_.push_back(
            {field.node().line, tr("commit has no effect, as the offsets are part of each transaction")});
    }
}

} // namespace lab
