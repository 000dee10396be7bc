#include "tests/campaign/extreme_settings.h"

namespace lab::test {

namespace {

struct Extreme {
    Scope scope = Scope::Broker;
    /// Settings that make sense only together share a row.
    Config config;
};

const std::vector<Extreme>& calmExtremes() {
    static const std::vector<Extreme> kExtremes{
        {Scope::Broker, {{"replica.fetch.backoff.ms", "0"}}},
        {Scope::Broker, {{"replica.fetch.max.bytes", "0"}}},
        {Scope::Broker, {{"replica.lag.time.max.ms", "2147483647"}}},
        {Scope::Broker, {{"broker.session.timeout.ms", "1"}}},
        {Scope::Broker, {{"offsets.commit.timeout.ms", "1"}}},
        {Scope::Broker, {{"offsets.topic.replication.factor", "9"}}},
        {Scope::Broker, {{"group.max.session.timeout.ms", "0"}}},
        {Scope::Broker, {{"min.insync.replicas", "2147483647"}}},
        {Scope::Broker, {{"leader.imbalance.check.interval.seconds", "1"}}},
        {Scope::Topic, {{"segment.bytes", "14"}}},
        {Scope::Topic, {{"segment.ms", "1"}}},
        {Scope::Topic, {{"retention.ms", "0"}}},
        {Scope::Topic, {{"retention.bytes", "0"}}},
        {Scope::Topic, {{"max.message.bytes", "0"}}},
        {Scope::Topic, {{"max.message.bytes", "120"}}},
        {Scope::Topic, {{"index.interval.bytes", "0"}}},
        {Scope::Topic, {{"delete.retention.ms", "0"}, {"min.cleanable.dirty.ratio", "0"}}},
        {Scope::Topic, {{"min.insync.replicas", "2147483647"}}},
        {Scope::Producer, {{"retry.backoff.ms", "0"}}},
        {Scope::Producer, {{"retry.backoff.max.ms", "0"}}},
        {Scope::Producer, {{"request.timeout.ms", "1"}}},
        {Scope::Producer, {{"request.timeout.ms", "7"}, {"retry.backoff.ms", "0"}}},
        {Scope::Producer, {{"batch.size", "0"}}},
        {Scope::Producer, {{"batch.size", "2147483647"}}},
        {Scope::Producer, {{"buffer.memory", "1"}}},
        {Scope::Producer, {{"buffer.memory", "200"}}},
        {Scope::Producer, {{"retries", "1"}}},
        {Scope::Consumer, {{"retry.backoff.ms", "0"}}},
        {Scope::Consumer, {{"retry.backoff.max.ms", "0"}}},
        {Scope::Consumer, {{"metadata.max.age.ms", "0"}}},
        {Scope::Consumer, {{"request.timeout.ms", "1"}}},
        {Scope::Consumer, {{"request.timeout.ms", "7"}, {"retry.backoff.ms", "0"}}},
        {Scope::Consumer, {{"fetch.min.bytes", "2147483647"}}},
        {Scope::Consumer, {{"fetch.max.bytes", "0"}}},
        {Scope::Consumer, {{"max.partition.fetch.bytes", "0"}}},
        {Scope::Consumer, {{"default.api.timeout.ms", "0"}}},
        {Scope::Consumer, {{"max.poll.records", "2147483647"}}},
        {Scope::Consumer, {{"auto.offset.reset", "none"}}},
    };
    return kExtremes;
}

/// Each of these settings causes work in every millisecond, which makes a run some hundred times slower.
const std::vector<Extreme>& busyExtremes() {
    static const std::vector<Extreme> kExtremes{
        {Scope::Broker, {{"replica.fetch.wait.max.ms", "0"}}},
        {Scope::Broker, {{"replica.socket.timeout.ms", "1"}, {"replica.fetch.backoff.ms", "0"}}},
        {Scope::Broker, {{"replica.lag.time.max.ms", "2"}}},
        {Scope::Broker, {{"replica.high.watermark.checkpoint.interval.ms", "1"}}},
        {Scope::Broker, {{"broker.heartbeat.interval.ms", "1"}, {"zookeeper.session.timeout.ms", "3"}}},
        {Scope::Broker, {{"log.cleaner.backoff.ms", "0"}}},
        {Scope::Broker, {{"log.retention.check.interval.ms", "1"}, {"log.initial.task.delay.ms", "0"}}},
        {Scope::Broker, {{"offsets.retention.check.interval.ms", "1"}}},
        {Scope::Broker, {{"group.consumer.heartbeat.interval.ms", "1"}}},
        {Scope::Broker, {{"group.consumer.session.timeout.ms", "1"}}},
        {Scope::Producer, {{"metadata.max.age.ms", "0"}, {"retry.backoff.ms", "0"}}},
        {Scope::Consumer, {{"metadata.max.age.ms", "0"}, {"retry.backoff.ms", "0"}}},
        {Scope::Consumer, {{"fetch.max.wait.ms", "0"}}},
        {Scope::Consumer, {{"fetch.min.bytes", "0"}}},
        {Scope::Consumer, {{"auto.commit.interval.ms", "0"}}},
        {Scope::Consumer, {{"heartbeat.interval.ms", "1"}}},
        {Scope::Consumer, {{"max.poll.interval.ms", "1"}}},
    };
    return kExtremes;
}

template <typename Spec>
Config& configOfOne(Dice& dice, std::vector<Spec>& specs) {
    return specs[dice.between(0, static_cast<std::int32_t>(specs.size()) - 1)].config;
}

Config& configIn(Scope scope, Dice& dice, Setup& setup) {
    switch (scope) {
    case Scope::Topic:
        return configOfOne(dice, setup.topics);
    case Scope::Producer:
        return configOfOne(dice, setup.producers);
    case Scope::Consumer:
        return configOfOne(dice, setup.groups);
    case Scope::Broker:
    case Scope::Group:
        break;
    }
    return setup.cluster.config;
}

} // namespace

void addExtremeSetting(Dice& dice, Setup& setup) {
    const Extreme& extreme = dice.oneOf(dice.percent(4) ? busyExtremes() : calmExtremes());
    Config& config = configIn(extreme.scope, dice, setup);
    config = overlaid(config, extreme.config);
}

} // namespace lab::test
