#include "models/scenario/librdkafka_settings.h"

#include "models/text/words.h"

#include <QByteArray>
#include <librdkafka/rdkafka.h>

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <string_view>

namespace lab {

namespace {

struct Respelling {
    Scope scope;
    std::string_view key;
    std::string_view javaKey;
    /// How many of Java's units one of librdkafka's is.
    std::int64_t factor = 1;
};

constexpr auto kRespellings = std::to_array<Respelling>({
    {Scope::Consumer, "auto.commit.enable", "enable.auto.commit"},
    {Scope::Consumer, "fetch.wait.max.ms", "fetch.max.wait.ms"},
    {Scope::Consumer, "fetch.message.max.bytes", "max.partition.fetch.bytes"},
    {Scope::Consumer, "socket.timeout.ms", "request.timeout.ms"},
    {Scope::Consumer, "topic.metadata.refresh.interval.ms", "metadata.max.age.ms"},
    {Scope::Producer, "max.in.flight", "max.in.flight.requests.per.connection"},
    {Scope::Producer, "message.max.bytes", "max.request.size"},
    {Scope::Producer, "message.send.max.retries", "retries"},
    {Scope::Producer, "message.timeout.ms", "delivery.timeout.ms"},
    {Scope::Producer, "queue.buffering.max.kbytes", "buffer.memory", 1024},
    {Scope::Producer, "queue.buffering.max.ms", "linger.ms"},
    {Scope::Producer, "request.required.acks", "acks"},
    {Scope::Producer, "topic.metadata.refresh.interval.ms", "metadata.max.age.ms"},
});

} // namespace

std::optional<JavaSetting> fromLibrdkafka(Scope scope, const QString& key, const QString& value) {
    static const std::map<QString, QString> resets{{"smallest", "earliest"},
                                                   {"beginning", "earliest"},
                                                   {"largest", "latest"},
                                                   {"end", "latest"},
                                                   {"error", "none"}};
    if (const auto reset = resets.find(value.trimmed().toLower());
        scope == Scope::Consumer && key == "auto.offset.reset" && reset != resets.end()) {
        return {{key, reset->second}};
    }
    for (const Respelling& respelling : kRespellings) {
        if (respelling.scope == scope && toText(respelling.key) == key) {
            const bool isScaled = respelling.factor != 1 && value.toInt() > 0;
            return {
                {toText(respelling.javaKey), isScaled ? toText(value.toInt() * respelling.factor) : value}};
        }
    }
    return std::nullopt;
}

bool isLibrdkafkaKey(const QString& key) {
    const std::unique_ptr<rd_kafka_conf_t, void (*)(rd_kafka_conf_t*)> ofClient(rd_kafka_conf_new(),
                                                                                rd_kafka_conf_destroy);
    const std::unique_ptr<rd_kafka_topic_conf_t, void (*)(rd_kafka_topic_conf_t*)> ofTopic(
        rd_kafka_topic_conf_new(), rd_kafka_topic_conf_destroy);
    // Setting a key could load a plugin, so it is only asked for.
    std::size_t size = 0;
    const QByteArray name = key.toUtf8();
    return rd_kafka_conf_get(ofClient.get(), name.constData(), nullptr, &size) != RD_KAFKA_CONF_UNKNOWN ||
           rd_kafka_topic_conf_get(ofTopic.get(), name.constData(), nullptr, &size) != RD_KAFKA_CONF_UNKNOWN;
}

} // namespace lab
